"""Runs the real program in a fresh folder. Pillow, not our own code, decodes what it writes."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from PIL import Image, ImageChops

SKEWLAB = os.path.abspath(os.environ["SKEWLAB"])
DATA = Path(__file__).resolve().parent.parent / "data"


def largest_difference(a, b):
    return max(high for _, high in ImageChops.difference(a.convert("RGBA"), b.convert("RGBA")).getextrema())


def carried(path):
    """The files in a PNG's skLB chunks."""
    data, at, files = path.read_bytes(), 8, {}
    while at < len(data):
        [length] = struct.unpack(">I", data[at : at + 4])
        if data[at + 4 : at + 8] == b"skLB":
            name, rest = data[at + 8 : at + 8 + length].split(b"\0", 1)
            files[name.decode()] = zlib.decompress(rest[4:])
        at += length + 12
    return files


class ProgramTest(unittest.TestCase):
    # The words that start it.
    program = (SKEWLAB,)

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="skewlab-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")}
        self.env["XDG_CONFIG_HOME"] = str(self.folder / ".config")

    def skewlab(self, *arguments, status=0, env=None, **options):
        result = subprocess.run([*self.program, *map(str, arguments)], cwd=self.folder, env={**self.env, **(env or {})},
                                capture_output=True, encoding="utf-8", errors="replace", timeout=300, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def refused(self, *arguments, status=1, **options):
        """Returns the message, having checked that there is no other output."""
        result = self.skewlab(*arguments, status=status, **options)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def scene(self, name="scene.json", **keys):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(json.dumps(keys, indent=1))
        return name

    def image(self, name):
        with Image.open(self.folder / name) as image:
            return image.convert("RGBA")

    def render(self, *arguments):
        self.skewlab("render", *arguments, "-o", "out.png")
        return self.image("out.png")

    def inspect(self, *arguments):
        return json.loads(self.skewlab("inspect", *arguments).stdout)

    def files(self):
        return sorted(str(p.relative_to(self.folder)) for p in self.folder.rglob("*") if p.is_file())
