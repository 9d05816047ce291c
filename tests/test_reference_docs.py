"""The manual names all that the product has and nothing that it lacks, and its links work."""

import re
import tomllib
from typing import get_args

import pytest
from pages import FENCE, PAGES, ROOT, commands, text_of
from typer.main import get_command

import evenhand
from evenhand.cli.main import app
from evenhand.settings.schema import Section, Settings
from evenhand.settings.schema.vocabulary import VocabularyFile

COMMANDS = get_command(app).commands
PROSE = {page: FENCE.sub("", text_of(page)) for page in PAGES}
QUOTED = {
    page: re.findall(r"`(\S[^`]*)`", re.sub("``.*?``", "", prose)) for page, prose in PROSE.items()
}
# What stands for the user's own names in a key.
PLACEHOLDERS = {"groups": "groups.NAME", "attributes": "attributes.COLUMN"}


def options_of(command):
    return {name for param in command.params for name in param.opts + param.secondary_opts}


def defaults(section, prefix=""):
    """Each setting by its dotted key. A block with no other spelling isn't one itself."""
    found = {}
    for name, field in section.model_fields.items():
        key = prefix + (field.alias or name)
        if block := section_in(field.annotation):
            found |= defaults(block, PLACEHOLDERS.get(key, key) + ".")
        if not block or key == "source":
            found[key] = field.default
    return found


def section_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(section_in, get_args(annotation))), None)


def documented_defaults():
    """The keys and the column `default` of the tables of settings."""
    text = text_of("settings.md") + text_of("spark.md")
    tables = re.findall(r"^\| key \| default .*\n.*\n((?:\|.*\n)+)", text, re.M)
    rows = [row.split("|") for row in "".join(tables).splitlines()]
    return [(key, row[2].strip()) for row in rows for key in re.findall(r"`(.+?)`", row[1])]


def test_every_setting_has_one_row():
    assert sorted(key for key, _ in documented_defaults()) == sorted(defaults(Settings))


@pytest.mark.duckdb_only
def test_the_defaults_are_those_of_the_code():
    actual = defaults(Settings)
    for key, cell in documented_defaults():
        if isinstance(actual[key], str | int | float):
            stated = re.sub("[`,]", "", cell.partition(";")[0])
            assert stated == str(actual[key]).lower(), key


def test_every_key_of_a_vocabulary_is_documented():
    assert set(VocabularyFile.model_fields) <= set(QUOTED["vocabularies.md"])


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_and_its_options_are_documented(name):
    """On the page of commands, or on the command's own."""
    assert f"| `evenhand {name}" in text_of("commands.md")
    quoted = QUOTED["commands.md"] + QUOTED.get(f"{name}.md", [])
    flags = {option for option in options_of(COMMANDS[name]) if option.startswith("-")}
    assert flags - {words.split()[0] for words in quoted} == set()


def test_the_python_interface_is_documented():
    named = {words.partition("(")[0] for words in QUOTED["python.md"]}
    assert set(evenhand.__all__) - named == set()


@pytest.mark.parametrize("page", PAGES)
def test_what_a_page_mentions_exists(page):
    """The commands in its sentences, and the scripts and extras of those that aren't run."""
    any_option = {"--help", "--version"}.union(*map(options_of, COMMANDS.values()))
    for first, *rest in map(str.split, QUOTED[page]):
        if first == "evenhand" and rest and not rest[0].startswith("-"):
            flags = {word for word in rest if word.startswith("-")}
            assert flags <= options_of(COMMANDS[rest[0]]), rest
        elif first.startswith("--") and page not in ("measurements.md", "spark.md"):  # benchmarks'
            assert first in any_option
    mentioned = " ".join(QUOTED[page] + [" ".join(words) for words in commands(page)])
    for script in re.findall(r"(?:benchmarks|examples|tests|\.ci)/[\w*]+\.py", mentioned):
        assert list(ROOT.glob(script)), script
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for target in re.findall(r"pip install ['\"]?([^\s'\"]+)", mentioned):
        assert target in [".", *(f".[{extra}]" for extra in project["optional-dependencies"])]


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PROSE[page]):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", PROSE[target.name].lower(), re.M)
            slugs = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in slugs, (file, anchor)


def test_the_readme_leads_to_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)", PROSE["README.md"])) == set(PAGES) - {"README.md"}
