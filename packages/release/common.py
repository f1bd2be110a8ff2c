"""What the makers of packages share."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parents[2]
DIST: Path = ROOT / "dist"
VERSION: str = re.findall(r"SKEWLAB_VERSION ([\d.]+)", (ROOT / "cmake/Version.cmake").read_text())[0]
# Debian's packages of the fonts and headers that every build compiles in.
COMPILED_IN: list[str] = [
    "fonts-inter", "fonts-mplus", "fonts-lmodern", "libstb-dev", "libglm-dev", "nlohmann-json3-dev", "libcli11-dev",
    "python3-glad", "libutfcpp-dev", "libfast-float-dev",
]


def run(*words: str | Path) -> None:
    subprocess.run(words, cwd=ROOT, check=True)


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, cwd=ROOT, env={**os.environ, "LC_ALL": "C"}, check=True, stdout=subprocess.PIPE, text=True).stdout


def need_debian_12(what: str) -> None:
    if "VERSION_CODENAME=bookworm" not in Path("/etc/os-release").read_text():
        raise SystemExit(f"scripts/release: {what} is made from Debian 12's packages. Run this there, or in a container of it.")


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


class Notices:
    """The licences of what a package bundles, and a list of where the source of each is."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.origins: set[str] = set()

    def add(self, name: str, origin: str, licences: Iterable[Path]) -> None:
        self.origins.add(f"{name}: {origin}")
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / f"{name}.txt").write_bytes(b"\n\n".join(licence.read_bytes() for licence in licences))

    def add_installed(self, packages: Iterable[str]) -> None:
        for package in packages:
            source = output_of("dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}", package)
            name = package.partition(":")[0]
            self.add(name, f"Debian's source package {source}", [Path("/usr/share/doc", name, "copyright")])

    def add_unpacked(self, sources: Path) -> None:
        for source in sources.iterdir():
            version = output_of("dpkg-parsechangelog", "--file", source / "debian/changelog", "--show-field", "Version").strip()
            self.add(source.name, f"Debian's source package {source.name} {version}", [source / "debian/copyright"])

    def finish(self) -> None:
        # Debian's files refer to these by name.
        shutil.copytree("/usr/share/common-licenses", self.folder / "common-licenses")
        lines = ["What this package bundles, and where its source is. Each has its licence in a file of its name.", ""]
        (self.folder / "SOURCES.txt").write_text("\n".join(lines + sorted(self.origins)) + "\n")
