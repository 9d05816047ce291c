"""Each column's role, and how the settings say to treat it as an attribute."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from evenhand.errors import SettingsError
from evenhand.settings import schema
from evenhand.settings.columns import find_column, require_column
from evenhand.settings.groups import Group
from evenhand.settings.reading import Origin

MAX_ATTRIBUTES = 500


@dataclass(frozen=True)
class Column:
    id: int
    name: str
    role: str  # attribute, ignored, or the job that a setting gave it
    is_requested: bool  # named in `use` or `attributes`, so it is kept whatever it looks like
    kind: str | None
    n_bins: int | None
    cuts: tuple[float | date, ...]
    order: tuple[str, ...]


@dataclass(frozen=True)
class Mark:
    """A point on an attribute's scale."""

    attribute_id: int
    number: float
    label: str | None


def bind_columns(
    settings: schema.Settings, roles: dict[int | None, str], names: Sequence[str], origin: Origin
) -> tuple[Column, ...]:
    ignored = {require_column(name, names, origin.place("ignore")) for name in settings.ignore}
    used = {require_column(name, names, origin.place("use")) for name in settings.use or []}
    attributes = {
        require_column(name, names, origin.place("attributes")): attribute
        for name, attribute in settings.attributes.items()
    }
    measured = (settings.situation and settings.situation.attributes) or []
    requested = {*used, *attributes, *(find_column(name, names) for name in measured)}
    columns = []
    for i, name in enumerate(names, 1):
        attribute = attributes.get(i, schema.Attribute())
        is_ignored = i in ignored or (settings.use is not None and i not in used)
        cuts = attribute.bins if isinstance(attribute.bins, list) else []
        columns.append(
            Column(
                id=i,
                name=name,
                role=roles.get(i, "ignored" if is_ignored else "attribute"),
                is_requested=i in requested,
                kind=_kind(attribute),
                n_bins=attribute.bins if isinstance(attribute.bins, int) else None,
                cuts=tuple(sorted(set(cuts), key=str)),
                order=tuple(level.strip() for level in attribute.order or []),
            )
        )
    if (n := sum(column.role == "attribute" for column in columns)) > MAX_ATTRIBUTES:
        raise SettingsError(
            f"{n:,} columns could describe contexts, and the limit is {MAX_ATTRIBUTES}.\n"
            "List the ones that matter under `use`, or the others under `ignore`."
        )
    return tuple(columns)


def refuse_banded_groups(
    groups: Sequence[Group], columns: Sequence[Column], origin: Origin
) -> None:
    for group in groups:
        divided = columns[group.column_id - 1] if group.column_id else None
        if divided and (divided.cuts or divided.n_bins or divided.kind == "taxonomy"):
            raise SettingsError(
                f"A group takes each value of '{divided.name}' by itself, so bins and taxonomies "
                f"don't apply ({origin.place('attributes')}).\n"
                'Write each band as a group, as in --protected "age <= 25".'
            )


def bind_situation_columns(
    situation: schema.Situation, columns: Sequence[Column], origin: Origin
) -> tuple[int, ...] | None:
    if situation.attributes is None:
        return None
    names, place = [column.name for column in columns], origin.place("situation.attributes")
    chosen = [columns[require_column(name, names, place) - 1] for name in situation.attributes]
    for column in chosen:
        if column.role != "attribute":
            raise SettingsError(
                f"'{column.name}' can't measure similarity: its role is {column.role} ({place}).\n"
                "List only columns that aren't ignored, and that define neither group nor decision."
            )
    return tuple(column.id for column in chosen)


def _kind(attribute: schema.Attribute) -> str | None:
    if attribute.taxonomy:
        return "taxonomy"
    return (
        attribute.kind or ("ordinal" if attribute.order else attribute.bins and "interval") or None
    )


def mark_of(column_id: int, cut: float | date) -> Mark:
    """Staging counts dates in days from 1970."""
    if isinstance(cut, date):
        return Mark(column_id, (cut - date(1970, 1, 1)).days, cut.isoformat())
    return Mark(column_id, cut, None)
