"""Past each limit comes a refusal that names it, within 1 GiB of address space."""

import io
import os
import resource
import struct
import unittest

from PIL import Image

from harness import ProgramTest


def cap_memory():
    if not os.environ.get("SKEWLAB_SANITIZED"):  # ASan reserves terabytes.
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


class Limits(ProgramTest):
    def names(self, limit, *arguments):
        self.assertIn(limit, self.refused(*arguments, preexec_fn=cap_memory))

    def test_scene(self):
        with open(self.folder / "big.json", "wb") as big:
            big.truncate(65 << 20)
        self.names("64 MiB", "inspect", "big.json")
        self.names("250,000 entities", "inspect", self.scene(entities=[{}] * 250001))
        self.names("250,000 entities", "inspect", self.scene(entities=[{"children": [{}] * 125000}] * 2))
        (self.folder / "many.json").write_text('{"entities": [' + "{}," * 20_000_000 + "]}")
        self.names("6,000,000 values", "inspect", "many.json")
        self.names("1,000 slides", "inspect", self.scene(slides=[{}] * 1001))
        for levels in (128, 100000):
            (self.folder / "deep.json").write_text('{"entities": [' + '{"children": [' * levels + "{}" + "]}" * levels + "]}")
            self.names("128 levels", "inspect", "deep.json")

    def test_image(self):
        out = io.BytesIO()
        Image.new("RGB", (8, 8)).save(out, "PNG")
        for size, limit in (((16385, 8), "16,384"), ((12000, 12000), "128 million")):
            (self.folder / "a.png").write_bytes(out.getvalue()[:16] + struct.pack(">II", *size) + out.getvalue()[24:])
            self.names(limit, "inspect", "a.png")

    def test_export(self):
        self.names("16,384", "render", "builtin:shear", "--scale", 40, "-o", "a.png")
        self.names("10,000", "render", self.scene(duration=401), "--fps", 25, "-o", "a.gif")
        self.assertEqual(self.files(), ["scene.json"])

    def test_menko(self):
        self.names("500 cards", "menko", self.scene(menko={"cards": [{}] * 501}))
        self.names("1,000 throws", "menko", self.scene(menko={"throws": [{}] * 1001}))


unittest.main()
