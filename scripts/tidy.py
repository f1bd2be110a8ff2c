"""Runs clang-tidy on everything that a build compiles. Usage: tidy.py BUILD_FOLDER

Most of clang-tidy's time goes on the standard headers, once for each file. So the checks run on each folder as one
file, as it is compiled. Then each source is parsed alone, which shows a missing include, with the few checks that look
only at the file that they are given.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ONLY_IN_MAIN_FILE = "-*,misc-unused-*,readability-redundant-preprocessor,readability-duplicate-include,bugprone-suspicious-include"
IN_FOLDERS = "-bugprone-suspicious-include"


def compiler_flags(command: str) -> list[str]:
    """Without the precompiled header, which clang cannot read and which hides missing includes."""
    words = shlex.split(command)[1:]
    paired = {i + 1 for i, word in enumerate(words) if word == "-isystem"}
    return [word for i, word in enumerate(words) if i in paired or word.startswith(("-I", "-D", "-isystem", "-std"))]


def sources_in(file: Path) -> list[Path]:
    if file.parent.name != "Unity":
        return [file]
    return [Path(line.split('"')[1]) for line in file.read_text().splitlines() if line.startswith("#include")]


def is_ours(file: Path) -> bool:
    return any(file.is_relative_to(ROOT / folder) for folder in ("app", "tests", "bench", "fuzz", "web"))


def commands(build: Path) -> list[list[str]]:
    folders: list[list[str]] = []
    alone: list[list[str]] = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        sources = [source for source in sources_in(file) if is_ours(source)]
        if not sources:
            continue
        start = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
        flags = ["--", *compiler_flags(entry["command"])]
        folders.append([*start, f"--checks={IN_FOLDERS}", str(file), *flags])
        alone += [[*start, f"--checks={ONLY_IN_MAIN_FILE}", str(source), *flags] for source in sources]
    return folders + alone


def passes(command: list[str]) -> bool:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, commands(Path(sys.argv[1]))))
    print(f"clang-tidy: {sum(results)} of {len(results)} runs passed.")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
