"""Makes the packages in dist/, and their SHA256SUMS. scripts/release runs it."""

import argparse
import hashlib
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from . import linux, npm, site, wheel, windows
from .common import DIST, ROOT, VERSION, run

# Each gets an empty folder to work in, and returns the file or the folder that it made.
MAKERS: dict[str, Callable[[Path], Path]] = {
    "linux": linux.make_archive, "windows": windows.make_zip, "deb": linux.make_deb, "npm": npm.make_package, "python": wheel.make_wheel,
    "site": site.make_site,
}


def write_sums() -> None:
    files = sorted(file for file in DIST.glob(f"skewlab*{VERSION}*") if file.is_file())
    (DIST / "SHA256SUMS").write_text("".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/release", description="Makes packages in dist/, and installs what that needs.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(MAKERS)}; all of them by default")
    names: list[str] = parser.parse_args().names or list(MAKERS)
    if unknown := [name for name in names if name not in MAKERS]:
        parser.error(f"there is no package {unknown[0]}. Choose from {', '.join(MAKERS)}.")

    DIST.mkdir(exist_ok=True)
    run("scripts/web", "player")
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            made = MAKERS[name](Path(scratch))
        write_sums()
        size = sum(file.stat().st_size for file in (made, *made.rglob("*")) if file.is_file())
        print(f"Made {made.relative_to(ROOT)}, {size / 1e6:.2f} MB.", flush=True)


try:
    main()
except subprocess.CalledProcessError as failure:
    raise SystemExit(f"scripts/release: {failure.cmd[0]} failed, as it says above.") from None
