"""The zip for Windows."""

import json
import re
import shutil
from pathlib import Path

from .common import COMPILED_IN, DIST, ROOT, VERSION, Notices, copy, need_debian_12, output_of, run

BUILD: Path = ROOT / "build-windows"
DLLS: Path = BUILD / "conda/Library/bin"


def imports_of(file: Path) -> list[str]:
    return re.findall(r"DLL Name: (\S+)", output_of("objdump", "--private-headers", file))


def bundle_dlls(folder: Path) -> set[str]:
    """Copies those of conda-forge's that the programs in the folder link or load. Returns their names."""
    # Windows 10 has the Universal C Runtime.
    available = {file.name.lower(): file for file in DLLS.glob("*.dll") if not file.name.startswith(("api-ms-", "ucrtbase"))}
    wanted = ["cairo.dll", *(name for file in folder.glob("*.*") if file.suffix in (".exe", ".dll") for name in imports_of(file))]
    bundled: set[str] = set()
    while wanted:
        file = available.get(wanted.pop().lower())
        if file is not None and file.name not in bundled:
            bundled.add(file.name)
            copy(file, folder / file.name)
            wanted += imports_of(file)
    return bundled


def add_conda_notices(notices: Notices, dlls: set[str]) -> None:
    for record in (BUILD / "conda/conda-meta").glob("*.json"):
        package = json.loads(record.read_text())
        if not any(f"Library/bin/{name}" in package["files"] for name in dlls):
            continue
        licences = sorted(file for file in Path(package["extracted_package_dir"], "info/licenses").rglob("*") if file.is_file())
        if package["name"] == "libfreetype6":  # conda-forge's has none.
            licences = [Path("/usr/share/doc/libfreetype6/copyright")]
        if not licences:
            raise SystemExit(f"scripts/release: micromamba's cache has no licence of {package['name']}. Remove build-windows/conda.")
        notices.add(package["name"], f"conda-forge's package {record.stem}", licences)


def make_zip(scratch: Path) -> Path:
    need_debian_12("the Windows zip")
    run("scripts/windows")
    top = scratch / f"skewlab-{VERSION}-windows-x86_64"
    run("cmake", "--install", BUILD, "--prefix", top, "--strip")
    dlls = bundle_dlls(top)
    for name in ("skewlab-player.js", "NOTICES.txt"):
        copy(ROOT / "build-web/dist" / name, top / "player" / name)
    for name in ("README.md", "third_party/README.md"):
        copy(ROOT / name, top / "manual" / name)
    for name in ("docs", "assets/scenes", "assets/styles"):
        shutil.copytree(ROOT / name, top / "manual" / name)

    notices = Notices(top / "manual/third_party")
    notices.add_installed([*COMPILED_IN, "mingw-w64-common", "gcc-mingw-w64-base", "librust-winapi-dev"])
    notices.add_unpacked(BUILD / "sources")
    notices.add("rust", "the standard library of conda-forge's package rust", [BUILD / "rust-licence.txt"])
    add_conda_notices(notices, dlls)
    notices.finish()
    return Path(shutil.make_archive(str(DIST / top.name), "zip", scratch, top.name))
