"""Finds the fences named skewlab in Markdown, within lists, quotes and admonitions too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

OPENING = re.compile(r"(?P<lead>(?:[ \t>]|[-*+] |\d+[.)] )*)(?P<marks>`{3,}(?=[^`]*$)|~{3,})(?P<info>.*)")
NAME = re.compile(r"\s*(?:\{skewlab\}|skewlab(?![\w-]))", re.I)
# What an indented block may belong to: a list item, a quote, an admonition, a tab, a definition or a footnote.
CONTAINER = re.compile(r"\s*(?:[-*+:] |\d+[.)] |>|!!!|\?\?\?|===|///|\[\^|<)")


@dataclass(frozen=True)
class Found:
    # Its lines, from 0. `end` is past the closing one.
    start: int
    end: int
    # What stands before its marks: spaces, and the signs of quotes and lists.
    lead: str
    options: str
    text: str
    is_closed: bool


def is_indented_code(lines: list[str], start: int) -> bool:
    def indent(line: str) -> int:
        return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())

    if indent(lines[start]) < 4:
        return False
    above = (lines[index] for index in reversed(range(start)))
    return not CONTAINER.match(next((line for line in above if line.strip() and indent(line) <= indent(lines[start]) - 4), ""))


def find_fences(lines: list[str]) -> Iterator[Found]:
    """One that is shown as code, or is in an HTML comment, is left out."""
    at = 0
    while at < len(lines):
        start, at = at, at + 1
        if lines[start].lstrip().startswith("<!--"):
            at = next((index for index in range(start, len(lines)) if "-->" in lines[index]), start) + 1
        opening = OPENING.fullmatch(lines[start].rstrip())
        if not opening:
            continue
        margin = re.compile(r"(?:[ \t]*>){" + str(opening["lead"].count(">")) + "}")
        closing = re.compile(rf"{margin.pattern}[ \t]*{opening['marks']}+\s*")
        while at < len(lines) and not closing.fullmatch(lines[at]):
            at += 1
        if (name := NAME.match(opening["info"])) and not is_indented_code(lines, start):
            text = "\n".join(line[found.end():] if (found := margin.match(line)) else line for line in lines[start + 1 : at])
            yield Found(start, at + 1, opening["lead"], opening["info"][name.end():], text, at < len(lines))
        at += 1


def line_in_file(found: Found, file_fences: list[Found]) -> int | None:
    """MkDocs takes front matter off a page, and extensions put other files in, so the fence is looked for among the file's own.

    It is then taken off that list, so that the next one like it is found.
    """
    for index, other in enumerate(file_fences):
        if (other.options.split(), other.text.split()) == (found.options.split(), found.text.split()):
            return file_fences.pop(index).start + 1
    return None
