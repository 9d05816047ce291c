"""audit.yml and --set as people type them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand import SettingsError
from evenhand.settings.reading import parse_assignment, read_settings

CLEAN = """source: loans.csv
adverse: "no"
missing: ["NA", "?", "010"]
groups:
  "on": {column: owner, reference: "no"}
intersections: true
situation: false
attributes:
  size: {order: ["off", "1.10", "yes"]}
"""


def read(content):
    Path("audit.yml").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_settings(Path("audit.yml"), {})[0]


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace('"?"', "'?'").replace('"', ""),
        CLEAN.replace('["NA", "?", "010"]', "NA, ?, 010"),
        CLEAN.replace("true", "Yes").replace("false", "off"),
        CLEAN.replace("false", "No"),
        CLEAN.replace(": ", ":\u00a0").replace("  ", "\u00a0\u00a0"),
        "---\n" + CLEAN.replace("\n", "  # why\r\n") + "where:\n",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
    ],
    ids=range(8),
)
def test_the_same_settings(folder, typed):
    assert read(typed) == read(CLEAN)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("attributes: {pay: {bins: [1,000, 5,000]}}", "write 1,000 without its comma"),
        ("groups:\n\twomen: sex=f", "line 2.*\nIndent with spaces"),
        ("source: {path: a.csv, delimiter: ';;'}", "one character"),
        ("source: {path: a.csv, shet: 2}", "Did you mean 'sheet'"),
        ("spark: {properties: {key: [secret]}}", r"the setting \(audit.yml, spark"),
        ("dates: european", "'day_first' or 'month_first'"),
        ("where: " + "[" * 5000, "nested too deeply"),
        ("missing: &a [*a]", "missing"),
        ("where: caf\xe9 = 1".encode("cp1252"), "isn't UTF-8"),
    ],
    ids=range(9),
)
def test_refused(folder, typed, message):
    with pytest.raises(SettingsError, match=message):
        read(typed)


KEYS = "source path groups attributes bins taxonomy rules database matching missing redlining x"
MARKS = [*"{}[],.~/?-&*!1'\n\0", ": ", "\n  ", "null", "!!int ", "1e999", "="]
texts = st.lists(st.sampled_from([*KEYS.split(), *MARKS]), max_size=7).map("".join)


@settings(max_examples=400)
@given(st.sampled_from(KEYS.split()), texts, st.booleans())
def test_any_text_is_read_or_refused(tmp_path_factory, key, text, is_flag):
    file = tmp_path_factory.getbasetemp() / "typed.yml"
    file.write_text(f"{key}: {text}")
    try:
        if is_flag:
            read_settings(None, dict([parse_assignment(f"{key}={text}")]))
        else:
            read_settings(file, {})
    except SettingsError as error:
        assert str(error).endswith((".", "?"))
