"""The three guides, followed as they are written: their files are saved, their commands run, and their windows used."""

import json
import math
import re
import shlex
import subprocess
import unittest

from desktop import WindowTest
from harness import DATA, carried

DOCS = DATA.parent.parent / "docs"
FENCE = re.compile(r'^```(?:(?P<shell>sh|console)|\w+ title="(?P<file>[^"]+)")\n(?P<text>.*?)^```$', re.M | re.S)


class Guides(WindowTest):
    def follow(self, page, use_window):
        """web/tests/packages/manual.test.js runs the pages that they make, with the real player."""
        (self.folder / "player.js").write_text("a stand-in")
        self.env["SKEWLAB_PLAYER"] = str(self.folder / "player.js")
        windows = 0
        for fence in FENCE.finditer((DOCS / page).read_text("utf-8")):
            if fence["file"]:
                (self.folder / fence["file"]).write_text(fence["text"], "utf-8")
                continue
            lines = fence["text"].splitlines(keepends=True)
            commands = [(lines[0][2:], "".join(lines[1:]))] if fence["shell"] == "console" else [(line, "") for line in lines]
            for command, output in commands:
                program, *words = shlex.split(command)
                if program != "skewlab":
                    self.assertEqual(words[:2], ["-m", "http.server"])
                elif words and words[0] in ("render", "check", "convert"):
                    result = self.skewlab(*words)
                    self.assertEqual(result.stdout, output)
                    self.assertNotRegex(result.stderr, "note|warning")
                else:
                    self.start(*words)
                    use_window()
                    self.app.kill()
                    windows += 1
        self.assertEqual(windows, 1)

    def test_play_with_a_transform(self):
        def skew_by_45(key):
            self.click(key + "/field")
            self.type("45")

        def play():
            self.key("r")
            skew_by_45("skewX")
            skew_by_45("skewY")
            self.key("ctrl+s")
            self.type("played.json")
            self.until((self.folder / "played.json").exists, "the save")

        self.follow("play.md", play)
        jellyfish = self.inspect("played.json")["entities"]["jellyfish"]
        self.assertEqual((jellyfish["local"][:4], jellyfish["determinant"]), ([1, 1, 1, 1], 0))

    def test_give_a_talk(self):
        def present():
            pictures = {self.screen().tobytes()}
            # Two bullets, the second slide, and its click.
            for _ in range(4):
                self.key("Right")
                pictures.add(self.screen().tobytes())
            self.assertEqual(len(pictures), 5)

        self.follow("first-talk.md", present)
        self.assertAlmostEqual(self.inspect("talk.json", "--slide", 2)["entities"]["jellyfish"]["local"][2], math.tan(math.radians(30)))
        pages = subprocess.check_output(["pdftotext", self.folder / "talk.pdf", "-"], text=True).split("\f")[:-1]
        self.assertEqual(["Each row slides sideways." in page for page in pages], [False, False, True])
        self.assertNotIn("Ask for an angle", "".join(pages) + (self.folder / "talk.html").read_text("utf-8"))

    def test_put_a_figure_in_your_docs(self):
        self.follow("first-figure.md", lambda: self.assertIn("mine.json", self.title()))
        self.assertEqual((self.folder / "mine.json").read_text(), (DOCS / "scenes/first-figure.json").read_text())
        # [[1, 1], [0, 1.5]] times (1, 2).
        self.assertEqual(self.inspect("mine.json")["entities"]["q"]["inPlane"][4:], [3, 3])
        self.assertIn("narrow", json.loads(carried(self.folder / "site/mine.png")["scene.json"]))

    def test_the_manual_names_every_key_of_the_schema(self):
        def keys_in(schema):
            if isinstance(schema, dict):
                yield from schema.get("properties", ())
            for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
                yield from keys_in(part)

        manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
        keys = set(keys_in(json.loads(self.skewlab("schema").stdout)))
        self.assertGreater(len(keys), 150)
        self.assertEqual({key for key in keys if f"`{key}`" not in manual}, set())


if __name__ == "__main__":
    unittest.main()
