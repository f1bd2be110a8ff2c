"""Asks the `skewlab` on the PATH for a fence's figure, unless an earlier build has drawn it from the same text and files."""

import hashlib
import json
import os
import shutil
import subprocess
import uuid
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import TypedDict, cast


class ProgramError(Exception):
    """skewlab could not be run. A fault in a scene is a Figure's `error`."""


@dataclass(frozen=True)
class Fence:
    options: str
    text: str
    # In the page: the fence's first line, and its scene's.
    line: int
    text_line: int
    pdf: bool = False


class Message(TypedDict):
    line: int
    message: str


class Figure(TypedDict, total=False):
    """What `skewlab fence` prints: see docs/markdown.md."""

    sources: list[str]
    error: Message
    notes: list[Message]
    alt: str
    svg: str
    id: str
    live: str
    theme: str
    pdf: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def write_whole(file: Path, content: bytes) -> None:
    """Builds that run side by side never see half a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    temporary = file.with_name(f"{uuid.uuid4()}.tmp")
    temporary.write_bytes(content)
    temporary.replace(file)


def sources_of(figure: Figure, folder: Path) -> list[Path]:
    return [(folder / name).resolve() for name in figure["sources"]]


def digests_of(figure: Figure, folder: Path) -> list[str]:
    return [digest(file.read_bytes()) if file.is_file() else "" for file in sources_of(figure, folder)]


class Program:
    def __init__(self, cache: Path) -> None:
        self.cache = cache

    @cached_property
    def file(self) -> str:
        found = shutil.which("skewlab")
        if found is None:
            raise ProgramError("there is no `skewlab` on the PATH. "
                               "Add the folder of the desktop program, or install its npm package with --global.")
        return os.path.abspath(found)

    def run(self, *words: str, request: bytes = b"", folder: Path | None = None) -> bytes:
        """Users' text goes only through stdin: on Windows, npm's command is a batch file, whose arguments a shell reads."""
        result = subprocess.run([self.file, *words], input=request, cwd=folder, capture_output=True, check=False)
        if result.returncode != 0:
            raise ProgramError(f"`skewlab {' '.join(words)}` failed: {result.stderr.decode(errors='replace').strip()}")
        return result.stdout

    @cached_property
    def release(self) -> str:
        return digest(self.run("--version") + Path(self.file).read_bytes())

    def player(self) -> bytes:
        kept = self.cache / f"{self.release}.js"
        if not kept.is_file():
            write_whole(kept, self.run("fence", "--player"))
        return kept.read_bytes()

    def draw(self, fence: Fence, folder: Path) -> Figure:
        """`folder` is the page's."""
        key = json.dumps([self.release, str(folder), fence.options, fence.text, fence.pdf])
        kept = self.cache / f"{digest(key.encode())}.json"
        try:
            entry = json.loads(kept.read_bytes())
            # Notes name lines of the page, so a figure that has any is drawn again when it moves.
            has_moved = entry["figure"]["notes"] and entry["line"] != fence.text_line
            if not has_moved and entry["digests"] == digests_of(entry["figure"], folder):
                return cast(Figure, entry["figure"])
        except (FileNotFoundError, ValueError):
            pass
        request = asdict(fence)
        request["textLine"] = request.pop("text_line")
        figure: Figure = json.loads(self.run("fence", request=json.dumps(request).encode(), folder=folder))
        if "error" not in figure:
            write_whole(kept, json.dumps({"line": fence.text_line, "digests": digests_of(figure, folder), "figure": figure}).encode())
        return figure
