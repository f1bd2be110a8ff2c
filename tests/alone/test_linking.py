"""The vector exports link without OpenGL, and the engines with no library of the system's but C++'s own."""

import re
import subprocess
import unittest
from pathlib import Path

from harness import SKEWLAB, ProgramTest


def run(*words, **options):
    return subprocess.run(words, capture_output=True, text=True, check=False, **options)


def libraries_of(program):
    return set(re.findall(r"\(NEEDED\).*\[lib([\w+-]+)", run("readelf", "--dynamic", program).stdout))


class Linking(ProgramTest):
    def test_engines(self):
        program = Path(SKEWLAB).with_name("engines_alone")
        self.assertEqual(run(program, "skewX(45deg)").stdout, "node.setAttrs({ skewX: 1 });\n")
        self.assertIn("c", libraries_of(program))
        self.assertLessEqual(libraries_of(program), {"c", "m", "stdc++", "gcc_s", "ld-linux-x86-64", "asan", "ubsan"})

    def test_export(self):
        program = Path(SKEWLAB).with_name("export_alone")
        self.assertIn(b"eglGetProcAddress", Path(SKEWLAB).read_bytes())
        self.assertNotIn(b"eglGetProcAddress", program.read_bytes())
        self.assertEqual([name for name in libraries_of(program) if re.search("gl", name, re.I)], [])
        (self.folder / "player.js").write_text("// A stand-in.")
        self.env["SKEWLAB_PLAYER"] = str(self.folder / "player.js")
        for extension in ("svg", "pdf", "html"):
            result = run(program, "builtin:plane", f"alone.{extension}", cwd=self.folder, env=self.env)
            self.assertEqual((result.returncode, result.stdout), (0, "blank pixels\n" if extension == "html" else ""), result.stderr)
            self.skewlab("render", "builtin:plane", "-o", f"whole.{extension}")
            alone, whole = (re.sub(rb"<img [^>]*>", b"", (self.folder / f"{name}.{extension}").read_bytes()) for name in ("alone", "whole"))
            self.assertEqual(alone, whole)


unittest.main()
