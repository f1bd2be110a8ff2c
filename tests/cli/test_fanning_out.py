"""--crop, --theme both, {slideName}, --set scene.KEY, --watch and the schema."""

import json
import signal
import subprocess
import time
import unittest

import jsonschema

from harness import DATA, SKEWLAB, ProgramTest

ROOT = DATA.parent.parent
BOX = {"id": "box", "x": 50, "y": 60, "width": 40, "height": 20, "color": "#f00"}


class Options(ProgramTest):
    def test_crop_is_what_is_drawn_and_a_margin_even_past_the_stage(self):
        picture = self.render(self.scene(width=60, height=60, entities=[BOX]), "--crop", "--transparent")
        self.assertEqual((picture.size, picture.getbbox()), ((72, 52), (16, 16, 56, 36)))
        self.assertEqual(self.render("scene.json", "--crop", "--margin", 0, "--scale", 2).getcolors(), [(3200, (255, 0, 0, 255))])
        self.assertIn("--crop", self.refused("render", "scene.json", "--margin", 3, "-o", "a.png", status=2))

    def test_crop_holds_every_frame(self):
        moving = {**BOX, "keys": {"x": [{"time": 0, "value": 0}, {"time": 1, "value": 100}]}}
        self.skewlab("render", self.scene(loop="once", fps=4, entities=[moving]), "--crop", "--margin", 0, "-o", "a.gif")
        self.assertEqual(self.image("a.gif").size, (140, 20))

    def test_themes_and_slide_names_fan_out(self):
        scene = self.scene(width=8, height=8, slides=[{"name": "lean"}, {"name": "a/b"}, {}])
        self.skewlab("render", scene, "--slide", "all", "--theme", "both", "-o", "out/{slideName}-{theme}.png")
        self.assertEqual(
            self.files(), [*(f"out/{name}-{theme}.png" for name in ("3", "a-b", "lean") for theme in ("dark", "light")), scene]
        )
        self.assertEqual(self.image("out/3-light.png").getpixel((0, 0)), (255, 255, 255, 255))
        self.assertIn("{theme}", self.refused("render", scene, "--theme", "both", "-o", "a.png", status=2))

    def test_set_reaches_the_scene_unless_an_entity_has_that_id(self):
        picture = self.render(self.scene(), "--set", "scene.width=5", "--set", "scene.height=4", "--set", "scene.background=#123")
        self.assertEqual(picture.getcolors(), [(20, (17, 34, 51, 255))])
        self.assertEqual(self.inspect(self.scene(entities=[{"id": "scene"}]), "--set", "scene.x=7")["entities"]["scene"]["world"][4], 7)

    def test_watch_follows_the_scene_and_its_style_through_an_error(self):
        def wait_for(condition):
            deadline = time.monotonic() + 60
            while not condition():
                self.assertIsNone(watcher.poll())
                self.assertLess(time.monotonic(), deadline)
                time.sleep(0.02)

        def shows(color):
            return lambda: "a.png" in self.files() and self.image("a.png").getpixel((1, 1))[:3] == color

        self.scene("style.json", colors={"background": "#f00"})
        self.scene(width=4, height=4, style="style.json")
        with (self.folder / "log").open("w") as log:
            watcher = subprocess.Popen(
                [SKEWLAB, "render", "scene.json", "-o", "a.png", "--watch"], cwd=self.folder, env=self.env, stdout=log, stderr=log
            )
        self.addCleanup(watcher.wait)
        self.addCleanup(watcher.kill)
        wait_for(shows((255, 0, 0)))
        self.scene("style.json", colors={"background": "#00ff00"})
        wait_for(shows((0, 255, 0)))
        (self.folder / "scene.json").write_text("{")
        wait_for(lambda: "scene.json:1" in (self.folder / "log").read_text())
        self.scene(width=4, height=4, background="#00f")
        wait_for(shows((0, 0, 255)))
        watcher.send_signal(signal.SIGINT)
        self.assertEqual(watcher.wait(30), 130)


class Schema(ProgramTest):
    def setUp(self):
        super().setUp()
        schema = json.loads(self.skewlab("schema").stdout)
        jsonschema.Draft7Validator.check_schema(schema)
        self.validator = jsonschema.Draft7Validator(schema)

    def test_every_shipped_scene_is_valid(self):
        scenes = [file for folder in ("assets/scenes", "docs/scenes", "tests/data/v1-additions") for file in (ROOT / folder).glob("*.json")]
        self.assertGreater(len(scenes), 24)
        for file in scenes:
            self.assertEqual([error.message for error in self.validator.iter_errors(json.loads(file.read_text()))], [], file.name)

    def test_what_the_reader_refuses_is_not_valid(self):
        for entity in [
            {"skweX": 1},
            {"kind": "blob"},
            {"opacity": 2},
            {"x": "far"},
            {"dash": [1, 2, 3]},
            {"children": [{"overlays": ["grit"]}]},
        ]:
            self.refused("inspect", self.scene(entities=[entity]))
            self.assertFalse(self.validator.is_valid({"entities": [entity]}), entity)


unittest.main()
