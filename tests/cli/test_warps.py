"""Warps, clips and copies, in pictures and files."""

import json
import math
import subprocess
import unittest

from PIL import Image, ImageDraw

from harness import ProgramTest, carried, largest_difference

STAGE = {"width": 300, "height": 200, "background": "#000"}


class Warps(ProgramTest):
    def in_every_format(self, scene):
        yield "png", self.render(scene, "--strict", "--no-scene").convert("RGB")
        for name, command in (("svg", "rsvg-convert out.svg -o svg.png"),
                              ("pdf", "pdftoppm -png -singlefile -scale-to-x 300 -scale-to-y 200 out.pdf pdf")):
            self.skewlab("render", scene, "-o", "out." + name, "--strict")
            subprocess.run(command.split(), cwd=self.folder, check=True)
            yield name, self.image(name + ".png").convert("RGB")

    def test_a_picture_a_shape_and_a_line_are_bent_with_no_seam(self):
        picture = Image.new("RGBA", (200, 60), (255, 0, 0, 128))
        ImageDraw.Draw(picture).rectangle((0, 30, 200, 60), fill=(0, 0, 255, 128))
        picture.save(self.folder / "flag.png")
        scene = self.scene(**STAGE, entities=[{"image": "flag.png", "x": 50, "y": 30, "warp": "[x, y + 20 * sin(3 * x)]", "children": [
            {"y": 70, "width": 200, "height": 30, "color": "#0f0"},
            {"kind": "path", "d": "M0 120H200", "stroke": "#fff", "strokeWidth": 8}]}])
        colors = {-5: (0, 0, 0), 5: (128, 0, 0), 15: (128, 0, 0), 25: (128, 0, 0), 35: (0, 0, 128), 55: (0, 0, 128), 65: (0, 0, 0),
                  85: (0, 255, 0), 110: (0, 0, 0), 120: (255, 255, 255)}
        for name, image in self.in_every_format(scene):
            for x in range(3, 197):
                for y, color in colors.items():
                    found = image.getpixel((50 + x, int(30 + y + 20 * math.sin(math.radians(3 * (x + 0.5))))))
                    self.assertLessEqual(max(abs(a - b) for a, b in zip(found, color, strict=True)), 2, (name, x, y, found))

    def test_a_clip_cuts_children_and_stays_vectors(self):
        inner = {"x": 40, "width": 200, "height": 50, "clip": True, "children": [{"x": -90, "width": 400, "height": 200, "color": "#00f"}]}
        scene = self.scene(**STAGE, entities=[
            {"x": 50, "y": 50, "width": 100, "height": 100, "anchorY": 0, "skewX": 45, "clip": True, "children": [
                {"x": -200, "y": -50, "width": 500, "height": 300, "color": "#f00"}, inner, {"text": "secret", "y": -45, "fontSize": 20}]},
            {"width": 20, "height": 20, "color": "#0f0"}])
        colors = {(10, 10): (0, 255, 0), (80, 60): (255, 0, 0), (120, 60): (0, 0, 255), (170, 60): (0, 0, 0), (200, 140): (255, 0, 0),
                  (120, 140): (0, 0, 0), (200, 160): (0, 0, 0)}
        for name, image in self.in_every_format(scene):
            self.assertEqual({place: image.getpixel(place) for place in colors}, colors, name)
        svg = (self.folder / "out.svg").read_text()
        self.assertNotIn("<image", svg)
        self.assertNotIn("secret", svg)
        self.skewlab("render", scene, "-o", "shown.png", "--embed", "shown")
        self.assertNotIn(b"secret", carried(self.folder / "shown.png")["scene.json"])

    def test_an_export_carries_a_repeat_as_it_was_written(self):
        items = [{"name": "A", "hue": "tomato", "at": [-900, 20]}, {"name": "\\(\\beta\\)", "hue": "move", "at": "{[100, k]}"}]
        scene = self.scene(**STAGE, let={"k": 50}, entities=[
            {"id": "e", "repeat": items, "at": "{item.at}", "text": "{item.name}", "color": "{item.hue}", "children": [{"copyOf": "dot"}]},
            {"visible": False, "children": [{"id": "dot", "kind": "point", "x": 70}]}])
        self.skewlab("render", scene, "-o", "shown.png", "--embed", "shown")
        self.assertEqual(json.loads(carried(self.folder / "shown.png")["scene.json"])["entities"][0]["repeat"], items)
        self.assertEqual(largest_difference(self.render("shown.png", "--no-scene"), self.image("shown.png")), 0)
        single = self.inspect(scene, "--set", "e.repeat=null", "--set", "e.at=[0, 0]", "--set", "e.color=red")
        self.assertEqual(list(single["entities"])[0], "e")

    def test_a_plane_writes_its_suffixes_and_a_trace_asks_for_an_animation(self):
        scene = self.scene(entities=[{"kind": "plane", "x": 640, "y": 360, "unit": [3, 100], "range": [-90, -2, 90, 2],
                                      "gridSpacing": [45, 1], "xSuffix": "°", "ySuffix": " m",
                                      "children": [{"kind": "point", "overlays": ["trace"]}]}])
        self.assertIn("shows nothing without an animation", self.skewlab("render", scene, "-o", "axes.svg").stderr)
        still = self.scene("still.json", duration=1, entities=[{"overlays": ["trace"]}, {"clip": True, "children": [{}]}])
        self.assertRegex(self.skewlab("inspect", still).stderr, 'never moves(.|\n)*without a "width"')
        for words in (">−45°<", ">90°<", ">2 m<"):
            self.assertIn(words, (self.folder / "axes.svg").read_text())


unittest.main()
