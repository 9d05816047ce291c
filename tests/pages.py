"""The pages of the manual, and the examples on them."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = {file.name: file for file in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FENCE = re.compile(r"^ *```(\w*) *(\S*)\n(.*?)^ *```$", re.M | re.S)


class Example(NamedTuple):
    """A fenced block. A name after its language is the file that the reader saves it as."""

    language: str
    file: str
    code: str

    @property
    def commands(self):
        """The words of each line of a shell block."""
        return [shlex.split(line, comments=True) for line in self.code.splitlines()]


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def examples(page, language=None):
    found = [Example(*block) for block in FENCE.findall(text_of(page))]
    assert text_of(page).count("```") == 2 * len(found), f"{page} has a fence that isn't understood"
    return [example for example in found if language in (None, example.language)]


def commands(page):
    return [words for example in examples(page, "sh") for words in example.commands]
