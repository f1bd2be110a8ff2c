"""The talk "Why isometric games use a shear", made with the mouse and the keys alone."""

import json
import os
import unittest

from PIL import Image, ImageChops, ImageDraw

from desktop import WindowTest

FORMULA = r"M = \underbrace{R}_{\text{turn}} \, \underbrace{S}_{\text{scale}} \, \underbrace{K}_{\text{shear}}"
GRASS = (88, 168, 72)


class IsometricTalk(WindowTest):
    def menu(self, menu, item):
        self.click("top/" + menu)
        self.click("top/" + item)

    def click_stage(self, x, y):
        self.point(*self.on_screen(x, y))
        self.send(1, "click", 1)

    def enter(self, field, text):
        self.click(field + "/field")
        self.type(text)

    def pull(self, handle, right, down):
        x, y = self.place(handle)
        self.drag((x, y), (x + right, y + down))

    def new_slide(self, title):
        self.click("slides heading/New slide")
        self.enter("title", title)

    def make_the_talk(self):
        self.menu("Slides", "Title slide")
        self.type("Why isometric games use a shear", then="Escape")
        self.click_stage(640, 428)
        self.key("Return")
        self.type("One tile, three steps", then="Escape")

        self.new_slide("A tile is a square")
        self.key("ctrl+i")
        self.type("grass.png")
        self.enter("x", "640-240")

        self.click("slides heading/Duplicate the slide")
        self.click_stage(100, 70)
        self.key("ctrl+a")
        self.type("Scale, shear, turn")
        self.click_stage(340, 300)
        self.menu("Add", "Matrix")
        self.click_stage(340, 300)
        self.key("ctrl+k")
        self.enter("scaleY", "cos(30)")
        self.click("slides heading/Add a click")
        self.pull("handle/skew/0,-1", 90, 0)
        self.enter("skewX", "-atan(0.5)")
        self.key("ctrl+k")
        self.pull("handle/rotate", 70, 20)
        self.enter("angle", "30")
        self.key("ctrl+c")

        self.new_slide("A floor is one matrix")
        self.key("ctrl+v")
        self.menu("Arrange", "Grid of copies")
        self.enter("rows", "3")

        self.new_slide("All three in one")
        self.menu("Add", "Formula")
        self.type(FORMULA, then="Escape")

        self.menu("Slides", "Section slide")
        self.type("Thank you", then="Escape")
        self.key("Escape")
        self.click("notes/field")
        self.type("Ask who has played one. " * 3, then="Escape")

    def grass(self):
        """The box round all that is green on the screen."""
        red, green, _ = self.screen().split()
        return ImageChops.darker(red.point(lambda level: level == GRASS[0]), green.point(lambda level: level == GRASS[1])).getbbox()

    def test_six_slides_are_made_checked_and_given(self):
        tile = Image.new("RGB", (240, 240), GRASS)
        ImageDraw.Draw(tile).rectangle((0, 0, 239, 239), outline=(52, 110, 48), width=6)
        ImageDraw.Draw(tile).ellipse((40, 40, 90, 90), fill=(250, 220, 90))
        tile.save(self.folder / "grass.png")
        self.start(self.scene())
        self.make_the_talk()
        slides = self.saved()["slides"]

        self.assertEqual([entity["text"] for entity in slides[0]["entities"]], ["Why isometric games use a shear", "One tile, three steps"])
        self.assertEqual(slides[2]["title"], "Scale, shear, turn")
        self.assertEqual([key for click in slides[2]["clicks"] for key in click["set"] if key[-2:] not in (".x", ".y")],
                         ["grass.scaleY", "grass.skewX", "grass.angle"])
        self.assertEqual(slides[3]["entities"][0]["children"][0]["repeat"], [4, 3])
        self.assertEqual(slides[4]["entities"][0]["text"], FORMULA)
        self.assertEqual(slides[5]["notes"], "Ask who has played one. " * 3)
        self.assertEqual(self.skewlab("check", "scene.json", "--strict").stdout, "")
        self.assertFalse(any(name.startswith("scene-") for name in self.files()))
        recent = json.loads((self.folder / ".config/skewlab/recent.json").read_text())
        self.assertEqual([os.path.basename(name) for name in recent], ["scene.json"])

        self.click("lists/2")
        self.key("F5")
        boxes = [self.grass()]
        for _ in range(3):
            self.key("Right")
            boxes.append(self.grass())
        self.assertIn("slide 3 of 6", self.title())
        self.assertEqual(len(set(boxes)), 4)
        self.key("Left")
        self.assertEqual(self.grass(), boxes[2])

        # The floor is sheared as a whole: its far corner moves when its top edge is dragged.
        self.key("Right")
        self.key("Right")
        left, top, right, bottom = self.grass()
        self.assertGreater(right - left, 2 * (boxes[3][2] - boxes[3][0]))
        self.point((left + right) // 2 + 20, (top + bottom) // 2 + 20)
        self.pull("handle/skew/0,-1", 150, 0)
        after = self.grass()
        self.assertGreater(after[2], right + 30)
        self.assertEqual((after[1], after[3]), (top, bottom))
        self.assertIn("slide 4 of 6", self.title())


unittest.main()
