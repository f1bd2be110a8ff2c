"""Finds the fences named skewlab in Markdown, within lists, quotes and admonitions too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

OPENING = re.compile(r"(?P<lead>(?:[ \t>]|[-*+] |\d+[.)] )*)(?P<marks>`{3,}(?=[^`]*$)|~{3,})[ \t]*(?P<name>\S*)(?P<options>.*)")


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


def find_fences(lines: list[str]) -> Iterator[Found]:
    """One that is shown within another fence is left out."""
    at = 0
    while at < len(lines):
        start, at = at, at + 1
        opening = OPENING.fullmatch(lines[start].rstrip())
        if not opening:
            continue
        margin = re.compile(r"(?:[ \t]*>){" + str(opening["lead"].count(">")) + "}")
        closing = re.compile(rf"{margin.pattern}[ \t]*{opening['marks']}+\s*")
        while at < len(lines) and not closing.fullmatch(lines[at]):
            at += 1
        if opening["name"].lower() == "skewlab":
            text = "\n".join(line[found.end():] if (found := margin.match(line)) else line for line in lines[start + 1 : at])
            yield Found(start, at + 1, opening["lead"], opening["options"], text, at < len(lines))
        at += 1


def line_in_file(found: Found, file_fences: list[Found]) -> int | None:
    """MkDocs takes front matter off a page, and extensions put other files in, so the fence is looked for among the file's own.

    It is then taken off that list, so that the next one like it is found.
    """
    for index, other in enumerate(file_fences):
        if (other.options.split(), other.text.split()) == (found.options.split(), found.text.split()):
            return file_fences.pop(index).start + 1
    return None
