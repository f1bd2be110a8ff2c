"""Fills the manual's tables from the program's own. With --check it changes nothing, and fails if one is out of date.

A table stands between <!-- table: NAME [KEY...] --> and <!-- end -->. Each key of each table must be in one.
scripts/figures runs this.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parent.parent
REGION: re.Pattern[str] = re.compile(r"(<!-- table: (.*?) -->\n).*?(<!-- end -->)", re.S)
# What help writes bare, and Markdown needs as code.
CODE: re.Pattern[str] = re.compile(r"\{[^{}]*\}|\[[^ ].*?\](?=[ .,:]|$)|--[a-z]+|builtin:[a-z-]+|item\.KEY|\\[()]|tan\(x \* 180 / pi\)")


def cell(text: str) -> str:
    """A line of help that starts with "word: " explains that choice."""
    text = re.sub(r"\n([a-z -]+): ", r"\n`\1`: ", CODE.sub(r"`\g<0>`", text))
    return text.replace("|", r"\|").replace("<", "&lt;").replace("\n", "<br>").removesuffix(".")


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    names = list(head)
    return "".join("| " + " | ".join(row) + " |\n" for row in [names, ["---"] * len(names), *rows])


def default_of(row: dict[str, Any]) -> str:
    value = row["default"]
    return "" if value in (None, "", []) else f"`{value if isinstance(value, str) else json.dumps(value)}`"


def meaning_of(row: dict[str, Any]) -> str:
    """A choice that starts a sentence of the help is set as code. Those that it does not name are listed."""
    text = cell(row["help"])
    for choice in row["choices"]:
        text = re.sub(rf"(^|\. ){re.escape(choice)}(?=[ :])", rf"\1`{choice}`", text)
    others = [choice for choice in row["choices"] if f"`{choice}`" not in text]
    if others in ([], [row["default"]]):
        return text
    return f"{text}{'.<br>' if '<br>' in text else '. '}One of " + ", ".join(f"`{choice}`" for choice in row["choices"])


class Tables:
    def __init__(self) -> None:
        self.data: dict[str, Any] = json.loads(subprocess.check_output(ROOT / "build/skewlab_tables"))
        keys = self.data["keys"]
        # A throw shares most of its rows with a card.
        self.unlisted = {(name, key) for name, rows in keys.items() for key in rows if name != "throw" or key not in keys["card"]}

    def keys(self, name: str, wanted: list[str]) -> str:
        """Keys that follow each other and mean the same share a row."""
        rows: dict[tuple[str, str], list[str]] = {}
        for key in wanted or self.data["keys"][name]:
            row = self.data["keys"][name][key]
            rows.setdefault((default_of(row), meaning_of(row)), []).append(f"`{key}`")
            self.unlisted.discard((name, key))
        return table(["Key", "Default", "Meaning"], [(", ".join(keys), *rest) for rest, keys in rows.items()])

    def choices(self, key: str, head: list[str], rows: Iterable[tuple[str, str]]) -> str:
        self.unlisted.discard(("entity", key))
        return table(head, [(f"`{name}`", cell(text[0].upper() + text[1:])) for name, text in rows])

    def gallery(self) -> str:
        groups: dict[str, str] = {}
        for name, title, group in self.data["scenes"]:
            bare = name.removeprefix("builtin:")
            groups[group] = groups.get(group, "") + (
                f"\n### {title}\n\n![{title}](images/{bare}.png)\n\n`{name}` · [Source](../assets/scenes/{bare}.json)\n")
        return "\n".join(f"## {group}\n{text}" for group, text in groups.items())

    def text_of(self, name: str, *keys: str) -> str:
        if name == "kinds":
            return self.choices("kind", ["`kind`", "What it is"], self.data["kinds"].items())
        if name == "overlays":
            row = self.data["keys"]["entity"]["overlays"]
            return self.choices("overlays", ["Name", "Shows"], zip(row["choices"], row["choiceHelp"], strict=True))
        if name == "functions":
            return table(["Function", "Gives"], [(f"`{usage}`", cell(text)) for usage, text in self.data["functions"].items()])
        if name == "pictures":
            return table(["`image`", "Size", "Picture"], [
                (f"`{picture}`", f"{width} × {height}", f"![{picture}](images/art/{picture.removeprefix('builtin:')}.png)")
                for picture, (width, height) in self.data["pictures"].items()])
        return self.gallery() if name == "gallery" else self.keys(name, list(keys))


def main() -> None:
    tables = Tables()
    faults: list[str] = []
    for page in sorted((ROOT / "docs").glob("*.md")):
        old = page.read_text("utf-8")
        new = REGION.sub(lambda found: f"{found[1]}\n{tables.text_of(*found[2].split())}\n{found[3]}", old)
        if new != old and "--check" in sys.argv:
            faults.append(f"docs/{page.name}: a table is out of date. Run scripts/figures.")
        elif new != old:
            page.write_text(new, "utf-8")
    faults += [f'docs/: no table lists the {name} key "{key}".' for name, key in sorted(tables.unlisted)]
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
