"""The npm package."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .common import COMPILED_IN, DIST, ROOT, VERSION, Notices, copy, run

SOURCE: Path = ROOT / "packages/npm"
BUILT: Path = ROOT / "build-web/dist"
PLAIN: dict[str, str] = {
    "program.cjs": "npm/program.js", "skewlab-player.js": "skewlab-player.js",
    **{f"playground/{name}": f"playground/{name}" for name in ("index.html", "icon.svg", "playground.js", "NOTICES.txt")},
}
# So that the package is as small on the disk as it is to download.
COMPRESSED: dict[str, str] = {
    "resources.bin": "playground/resources.bin", "program.wasm": "npm/program.wasm",
    "playground/playground.wasm": "playground/playground.wasm",
}


def make_package(scratch: Path) -> Path:
    run("scripts/web", "npm")
    top = scratch / "package"
    for folder in ("lib", "types"):
        shutil.copytree(SOURCE / folder, top / folder)
    for name, source in PLAIN.items():
        copy(BUILT / source, top / "built" / name)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: run("brotli", "--quality=10", "-o", top / f"built/{name}.br", BUILT / COMPRESSED[name]), COMPRESSED))
    copy(ROOT / "docs/markdown.md", top / "README.md")

    manifest = json.loads((SOURCE / "package.json").read_text())
    del manifest["devDependencies"]
    (top / "package.json").write_text(json.dumps({"name": manifest["name"], "version": VERSION, **manifest}, indent=2) + "\n")
    notices = Notices(top / "third_party")
    notices.add_installed(package for package in COMPILED_IN if package != "python3-glad")
    notices.add_unpacked(ROOT / "build-web/sources")
    notices.finish()

    # conda-forge's Emscripten brings an npm, for a machine that has none.
    path = f"{os.environ['PATH']}:{ROOT / 'build-web/tools/emscripten/bin'}"
    subprocess.run(["npm", "pack", "--silent", "--pack-destination", DIST], cwd=top, env={**os.environ, "PATH": path}, check=True,
                   stdout=subprocess.DEVNULL)
    return DIST / f"skewlab-{VERSION}.tgz"
