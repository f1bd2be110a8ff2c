"""A page's fonts are cut down, so each character that the player writes by itself must be listed for them."""

import re
import unittest
from pathlib import Path

APP = Path(__file__).resolve().parents[2] / "app"
# Formulas are served by tex_characters(), and the rest is help and messages, which a page does not draw.
NOT_DRAWN = re.compile(r"model/(shared_rows|overlays|menko_table|document)\.|io/(schema|unused)\.|assets/builtin\."
                       r"|media/(tex|plain_words|unicode|math_box)")


def written_in(file):
    code = re.sub(r"^\s*//.*", "", file.read_text("utf-8"), flags=re.M)
    return {c for literal in re.findall(r"\"(?:[^\"\\\n]|\\.)*\"|U'.'", code) for c in literal if not c.isascii()}


class PageFonts(unittest.TestCase):
    def test_the_list_has_every_character(self):
        folders = ("base", "engines", "media", "expr", "model", "io", "assets", "eval", "figure", "kinds", "editor", "player")
        files = [file for folder in folders for file in (APP / folder).rglob("*.?pp")]
        written = set().union(*(written_in(file) for file in files if not NOT_DRAWN.search(file.as_posix())))
        self.assertIn("°", written)
        self.assertEqual(written - written_in(APP / "export/live_pack.cpp"), set())


unittest.main()
