"""The manual as a static site, with the playground. MkDocs builds it, with our own plugin."""

import os
import shutil
import subprocess
from pathlib import Path

from .common import DIST, ROOT, Notices, copy, run
from .site_links import broken_links
from .site_pages import site_pages
from .wheel import make_wheel


def make_site(scratch: Path) -> Path:
    run("scripts/packages", "wheel", "sites")
    run("scripts/build", "skewlab")
    run("scripts/web")
    source = shutil.copytree(ROOT / "packages/site", scratch / "source")
    docs = shutil.copytree(ROOT / "docs", source / "docs", dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.md", "*.1"))
    pages = site_pages()
    for name, text in pages.items():
        (docs / name).write_text(text, "utf-8")
    for picture in (docs / "images").glob("*.*"):
        if not any(f"images/{picture.name}" in text for text in pages.values()):
            picture.unlink()
    for folder in "scenes", "styles":
        shutil.copytree(ROOT / "assets" / folder, docs / "builtin" / folder)
    shutil.copytree(ROOT / "build-web/dist/playground", docs / "playground")
    copy(ROOT / "build-web/dist/playground/icon.svg", docs / "assets/icon.svg")
    copy(ROOT / "web/js/site.js", docs / "assets/site.js")
    copy(ROOT / "build-web/dist/NOTICES.txt", docs / "assets/skewlab/NOTICES.txt")
    for talk in "talk", "pipeline":
        run("build/skewlab", "render", f"builtin:{talk}", "--slide", "all", "-o", docs / f"builtin/{talk}.html")

    # This template of Debian 12's theme has an escape that Python warns about.
    words = Path("/usr/share/mkdocs/themes/material/partials/languages/en.html")
    copy(words, mended := source / "theme/partials/languages/en.html")
    mended.write_text(words.read_text("utf-8").replace(r"[\s\-]", r"[\\s\\-]"), "utf-8")

    # MkDocs finds a plugin only once it is installed.
    plugin = scratch / "plugin"
    run("/usr/bin/python3", "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--root-user-action=ignore", "--target", plugin,
        make_wheel(scratch))
    site = DIST / "site"
    environment = {**os.environ, "PYTHONPATH": str(plugin), "PATH": f"{ROOT / 'build'}:{os.environ['PATH']}"}
    subprocess.run(["mkdocs", "build", "--strict", "--site-dir", site], cwd=source, env=environment, check=True)
    notices = Notices(site / "third_party")
    notices.add_installed(["mkdocs-material"])
    notices.finish()
    if faults := broken_links(site):
        raise SystemExit("\n".join(f"scripts/release: {fault}" for fault in faults))
    return site
