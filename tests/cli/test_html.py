"""What an exported page holds. web/tests/ runs it in a browser; here the player is a stand-in."""

import base64
import io
import json
import os
import re
import shutil
import struct
import subprocess
import unittest
import zlib
from html.parser import HTMLParser

from PIL import Image

from harness import SKEWLAB, ProgramTest, largest_difference


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.texts.append("")

    def handle_data(self, data):
        if self.texts:
            self.texts[-1] += data

    def every(self, name):
        return [(attrs, text.strip()) for (tag, attrs), text in zip(self.tags, self.texts, strict=True) if tag == name]

    def files(self):
        png = base64.b64decode(self.every("script")[0][1])
        found = {}
        for match in re.finditer(b"skLB", png):
            [length] = struct.unpack(">I", png[match.start() - 4:match.start()])
            name, rest = png[match.end():match.end() + length].split(b"\0", 1)
            found[name.decode()] = zlib.decompress(rest[4:])
        return found


class Html(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "stand-in.js").write_text("the player")
        self.env["SKEWLAB_PLAYER"] = str(self.folder / "stand-in.js")
        self.scene("talk.json", entities=[{"id": "a", "image": "builtin:koi", "x": 100}], slides=[
            {"title": "First <b> & \"more\"", "notes": "Tell the joke"}, {"title": "Second slide", "notes": "Drink water"}])

    def page(self, *arguments):
        self.skewlab("render", *arguments, "-o", "out.html")
        return Page(self.folder / "out.html")

    def test_it_holds_the_still_the_player_and_only_that_slide(self):
        page = self.page("talk.json", "--slide", 1)
        [(image, _)] = page.every("img")
        still = Image.open(io.BytesIO(base64.b64decode(image["src"].removeprefix("data:image/png;base64,"))))
        self.assertEqual(largest_difference(still, self.render("talk.json", "--slide", 1)), 0)
        self.assertEqual((image["alt"], page.every("title")[0][1], page.every("b")), ('First <b> & "more"',) * 2 + ([],))
        self.assertEqual(page.every("script")[1], ({}, "the player"))
        files = page.files()
        self.assertEqual(json.loads(files["scene.json"])["slides"], [{"title": 'First <b> & "more"'}])
        self.assertEqual([name for name in files if "art" in name], ["|assets|art|koi.png"])
        self.assertLess(sum(len(data) for name, data in files.items() if "fonts" in name), 200_000)

    def test_a_talk_has_every_slide_and_the_changes_but_no_notes(self):
        files = self.page("talk.json", "--slide", "all", "--set", "a.skewX=20").files()
        self.assertEqual([slide["set"] for slide in json.loads(files["scene.json"])["slides"]], [{"a.skewX": 20}] * 2)
        self.assertNotRegex(b"".join(files.values()), b"joke|water")

    def test_embed_shown_leaves_out_what_is_hidden(self):
        name = self.scene(entities=[{"text": "Seen"}, {"text": "Secret", "visible": False}])
        self.assertIn(b"Secret", self.page(name).files()["scene.json"])
        self.assertNotIn(b"Secret", self.page(name, "--embed", "shown").files()["scene.json"])

    def test_a_crop_has_room_for_the_whole_animation(self):
        keys = {"x": [{"time": 0, "value": 100}, {"time": 1, "value": 400}]}
        name = self.scene(entities=[{"color": "red", "y": 50, "width": 100, "height": 100, "keys": keys}])
        options = self.page(name, "--crop", "--margin", 0).files()["|page.json"]
        self.assertEqual(json.loads(options)["stage"], [100, 50, 500, 150])

    def test_pages_link_to_a_shared_player(self):
        self.skewlab("render", "talk.json", "-o", "site/a/b.html", "--player", "site/my player.js")
        self.assertEqual(Page(self.folder / "site/a/b.html").every("script")[1], ({"src": "../my%20player.js"}, ""))
        self.assertEqual((self.folder / "site/my player.js").read_text(), "the player")
        self.skewlab("render", "talk.json", "-o", "site/a/b.html", "--player", "site/my player.js", "--check")

    def test_check_sees_a_change_that_the_still_does_not_show(self):
        command = ("render", "talk.json", "--slide", "all", "-o", "out.html")
        self.skewlab(*command)
        (self.folder / "stand-in.js").write_text("a later player")
        self.skewlab(*command, "--check")
        talk = self.folder / "talk.json"
        talk.write_text(talk.read_text().replace("Second", "Last"))
        self.assertIn("out.html: out of date: its scene", self.refused(*command, "--check"))
        (self.folder / "out.html").write_text("<p>Mine")
        self.assertIn("not a page that skewlab exported", self.refused(*command, "--check"))

    def test_a_talk_with_no_slide_chosen_is_noted(self):
        self.assertIn("Add --slide all", self.skewlab("render", "talk.json", "-o", "out.html").stderr)
        for slide in (1, "all"):
            self.assertEqual(self.skewlab("render", "talk.json", "--slide", slide, "-o", "out.html").stderr, "")

    def test_a_crop_has_room_for_the_sliders(self):
        self.scene(entities=[{"id": "k", "kind": "number", "value": 200, "min": 100, "max": 400},
                             {"color": "red", "x": "{k.value}", "y": 300, "width": 50, "height": 40}])
        [(image, _)] = self.page("scene.json", "--crop", "--margin", 0).every("img")
        still = Image.open(io.BytesIO(base64.b64decode(image["src"].removeprefix("data:image/png;base64,"))))
        self.assertEqual(still.size, (350, 40))

    def test_options_that_do_not_go_with_it_are_refused(self):
        for words, cause in ((["-o", "a.png", "--player", "p.js"], "--player is for .html"),
                             (["-o", "a.html", "--player", "talk.json"], "must end in .js"),
                             (["-o", "a.html", "--no-scene"], "needs its scene"),
                             (["-o", "a.html", "--fps", "30"], "--fps is not for .html"),
                             (["-o", "a.html", "--ui"], "--ui"), (["-o", "a.html", "--slide", "all", "--crop"], "--crop")):
            self.assertIn(cause, self.refused("render", "talk.json", *words, status=2))

    def test_without_the_player_it_names_the_command_and_an_installed_one_is_found(self):
        del self.env["SKEWLAB_PLAYER"]
        os.makedirs(self.folder / "usr/share/skewlab")
        os.makedirs(self.folder / "usr/bin")
        command = [shutil.copy(SKEWLAB, self.folder / "usr/bin"), "render", "talk.json", "-o", "out.html"]
        result = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True, check=False)
        self.assertEqual((result.returncode, "Run scripts/web" in result.stderr, "out.html" in self.files()), (1, True, False))
        (self.folder / "usr/share/skewlab/skewlab-player.js").write_text("installed")
        subprocess.run(command, cwd=self.folder, env=self.env, check=True)
        self.assertEqual(Page(self.folder / "out.html").every("script")[1][1], "installed")


unittest.main()
