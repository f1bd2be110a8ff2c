"""The wheel of the plugins for MkDocs and Sphinx."""

import shutil
from pathlib import Path

from .common import DIST, ROOT, VERSION, copy, run


def make_wheel(scratch: Path) -> Path:
    run("scripts/packages", "wheel")
    top = shutil.copytree(ROOT / "packages/python", scratch / "python", ignore=shutil.ignore_patterns("__pycache__"))
    (top / "VERSION").write_text(VERSION)
    copy(ROOT / "docs/markdown.md", top / "README.md")
    run("/usr/bin/python3", "-m", "pip", "wheel", "--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--wheel-dir", DIST, top)
    return DIST / f"skewlab_docs-{VERSION}-py3-none-any.whl"
