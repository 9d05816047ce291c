"""Bind `matching` to the columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from evenhand.errors import SettingsError
from evenhand.settings.columns import find_column, require_column
from evenhand.settings.reading import Origin
from evenhand.settings.schema import Settings
from evenhand.settings.schema.matching import Matching as Options


@dataclass(frozen=True)
class Matching:
    analyses: frozenset[str] = frozenset()  # those that this switches on
    roles: Mapping[int, str] = field(default_factory=dict)  # of columns that are no attributes
    options: Options | None = None
    description_column: int | None = None
    indent_column: int | None = None
    rate_column: int | None = None
    chosen_columns: tuple[int, ...] | None = None  # to agree on; by default every attribute
    ignored_columns: tuple[int, ...] = ()
    is_alone: bool = False  # no decision is audited, so a column that isn't compared has no use


def bind_matching(
    settings: Settings, origin: Origin, names: Sequence[str], categories: Sequence[str]
) -> Matching:
    """`names` are the source's columns, and `categories` those that parsing adds after them."""
    if (options := settings.matching) is None:
        return Matching()

    def column(name: str | None, key: str) -> int | None:
        return None if name is None else require_column(name, names, origin.place(key))

    has_decision = bool(settings.adverse or settings.score)
    if not (options.rate or has_decision):
        raise SettingsError(
            f"Matched pairs have nothing to be compared on ({origin.place('matching')}).\n"
            "Name a column of duties as `matching.rate`, or set `score` or `adverse`."
        )
    description = column(options.description, "matching.description")
    rate = column(options.rate, "matching.rate")
    if options.indent is None:
        indent = find_column("indent", names) if description else None
    else:
        indent = None if options.indent == "false" else column(options.indent, "matching.indent")
    chosen = _chosen_columns(settings, options, origin, names)
    roles: dict[int | None, str] = {}
    if is_alone := bool(description and not has_decision):
        roles |= {i: "ignored" for i in range(1, len(names) + 1) if i not in (chosen or ())}
        roles |= {len(names) + i: "parsed category" for i in range(1, len(categories) + 1)}
    roles |= {indent: "indent", description: "description", rate: "rate"}
    switches = {"matching": True, "parsing": description, "outline": indent, "rates": rate}
    switches["similarity"] = options.similarity < 1
    ignored = (find_column(name, [*names, *categories]) for name in settings.ignore)
    return Matching(
        analyses=frozenset(name for name, is_on in switches.items() if is_on),
        roles={i: role for i, role in roles.items() if i},
        options=options,
        description_column=description,
        indent_column=indent,
        rate_column=rate,
        chosen_columns=chosen,
        ignored_columns=tuple(filter(None, ignored)),
        is_alone=is_alone,
    )


def _chosen_columns(
    settings: Settings, options: Options, origin: Origin, names: Sequence[str]
) -> tuple[int, ...] | None:
    """Beside a description, only the columns that the user lists must agree."""
    if options.attributes is not None:
        place = origin.place("matching.attributes")
        return tuple(require_column(name, names, place) for name in options.attributes)
    if options.description:
        return tuple(filter(None, (find_column(name, names) for name in settings.use or [])))
    return None
