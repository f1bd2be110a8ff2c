"""Runs clang-tidy on everything that a build compiles, and checks that each source compiles alone.

Usage: tidy.py BUILD_FOLDER [--quick]   With --quick, it only runs clang-tidy.

Most of the time would go on reading the same headers for each source. So clang-tidy reads a folder's sources joined
into one file, and the compiler starts each source from a precompiled header that the source itself includes.
"""

import argparse
import bisect
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include ([<"])(.*)[>"]', re.M)
# From the largest to the smallest.
PRECOMPILED = ["editor/editor.hpp", "figure/sheet.hpp", "eval/frame.hpp", "model/props.hpp", "math/affine.hpp", "base/json.hpp"]


@dataclass
class Folder:
    sources: list[Path]
    flags: list[str]


def compiler_flags(command: str) -> list[str]:
    """Without the build's precompiled header, which clang cannot read and which hides missing includes."""
    words = shlex.split(command)[1:]
    paired = {i + 1 for i, word in enumerate(words) if word == "-isystem"}
    return [word for i, word in enumerate(words) if i in paired or word.startswith(("-I", "-D", "-isystem", "-std"))]


def sources_in(file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for _, name in INCLUDE.findall(file.read_text())]


def is_ours(file: Path) -> bool:
    return any(file.is_relative_to(ROOT / folder) for folder in ("app", "tests", "bench", "fuzz", "web", "packages"))


def other_systems() -> list[Folder]:
    """What only Windows or macOS compiles."""
    ours = ["-std=c++20", f"-I{ROOT / 'app'}"]
    mingw = "/usr/lib/gcc/x86_64-w64-mingw32/12-posix/include/c++"
    windows = [*ours, "--target=x86_64-w64-mingw32", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN", "-nostdinc++", f"-isystem{mingw}",
               f"-isystem{mingw}/x86_64-w64-mingw32", "-idirafter/usr/share/mingw-w64/include"]
    return [
        Folder(sorted(ROOT.glob("app/platform/windows/*.cpp")), windows),
        Folder([ROOT / "packages/windows/console.cpp", ROOT / "tests/packages/stand_in.cpp"], windows),
        Folder(sorted(ROOT.glob("app/platform/macos/*.cpp")), [*ours, f"-isystem{ROOT / 'scripts/stand-ins'}"]),
    ]


def folders_of(build: Path) -> list[Folder]:
    entries = json.loads((build / "compile_commands.json").read_text())
    found = [Folder(list(filter(is_ours, sources_in(Path(entry["file"])))), compiler_flags(entry["command"])) for entry in entries]
    found += other_systems()
    return sorted((folder for folder in found if folder.sources), key=lambda folder: -len(folder.sources))


@cache
def headers_of(file: Path) -> frozenset[Path]:
    """Our own, whether it includes them directly or not."""
    names = [name for bracket, name in INCLUDE.findall(file.read_text("utf-8")) if bracket == '"']
    direct = {base / name for name in names for base in (ROOT / "app", ROOT / "tests", file.parent) if (base / name).exists()}
    return frozenset(direct).union(*map(headers_of, direct))


def complaints(command: list[str]) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stdout + result.stderr or f"{shlex.join(command)} failed.\n"


def tidy(folder: Folder, scratch: Path) -> str:
    """The sources are joined, and not included, because some checks look only at the file that they are given."""
    texts = [source.read_text("utf-8") for source in folder.sources]
    starts = [sum(text.count("\n") for text in texts[:i]) for i in range(len(texts))]
    joined = scratch / f"{id(folder)}.cpp"
    joined.write_text("".join(texts), "utf-8")

    def own_place(match: re.Match[str]) -> str:
        index = bisect.bisect_left(starts, int(match[1])) - 1
        return f"{folder.sources[index]}:{int(match[1]) - starts[index]}"

    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--checks=-readability-duplicate-include"]
    found = complaints([*command, str(joined), "--", *folder.flags, f"-iquote{folder.sources[0].parent}"])
    return re.sub(rf"{re.escape(str(joined))}:(\d+)", own_place, found)


def precompiled(header: str, scratch: Path) -> Path:
    return scratch / f"{Path(header).stem}.pch"


def compile_alone(source: Path, flags: list[str], scratch: Path) -> str:
    names = [name for _, name in INCLUDE.findall(source.read_text("utf-8"))]
    repeated = "".join(f"{source}: {name} is included twice.\n" for name in set(names) if names.count(name) > 1)
    usable = [header for header in PRECOMPILED if ROOT / "app" / header in headers_of(source)]
    start = ["-include-pch", str(precompiled(usable[0], scratch))] if usable else []
    return repeated + complaints(["clang++", "-fsyntax-only", *start, *flags, str(source)])


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("build", type=Path)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    folders = folders_of(options.build)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        scratch = Path(name)
        start = ["clang++", "-std=c++20", f"-I{ROOT / 'app'}", "-fpch-instantiate-templates", "-xc++-header"]
        commands = [[*start, str(ROOT / "app" / header), "-o", str(precompiled(header, scratch))] for header in PRECOMPILED]
        results = [] if options.quick else list(pool.map(complaints, commands))
        runs = [pool.submit(tidy, folder, scratch) for folder in folders]
        if not options.quick:
            runs += [pool.submit(compile_alone, source, folder.flags, scratch) for folder in folders for source in folder.sources]
        results += [run.result() for run in runs]
    print(*results, sep="", end="")
    print(f"clang-tidy and clang: {results.count('')} of {len(results)} runs passed.")
    return 0 if folders and not any(results) else 1


if __name__ == "__main__":
    sys.exit(main())
