"""A talk made, given and handed over with the mouse and the keys alone."""

import subprocess
import unittest

from PIL import Image

from desktop import WindowTest

RED = (255, 0, 0)


class OwnTalk(WindowTest):
    def menu(self, menu, item):
        self.click("top/" + menu)
        self.click(item)

    def new_slide(self, title):
        self.click("slides heading/New slide")
        self.click("title/field")
        self.type(title)

    def click_stage(self, x, y, times=1):
        self.point(*self.on_screen(x, y))
        self.send(times, "click", "--repeat", times, "--delay", 20, 1)

    def color_at(self, x, y):
        return self.screen().getpixel(self.on_screen(x, y))

    def rows_of_text(self):
        """How many bands of the stage below the title have something on them."""
        area = self.screen((*self.on_screen(20, 150), *self.on_screen(1260, 700))).convert("L")
        lit = "".join("#" if area.crop((0, y, area.width, y + 1)).getextrema()[1] > 128 else " " for y in range(area.height))
        return len(lit.split())

    def make_four_slides(self):
        self.click("slides heading/New slide")
        self.menu("Add", "Text")
        self.type("Leaning", then="Escape")

        self.new_slide("Why")
        self.click("notes/field")
        self.type("Smile", then="Escape")
        self.menu("Add", "Bullets")
        self.type("one")
        self.type("more")
        self.type("name", then="Escape")

        self.new_slide("Mine")
        self.key("ctrl+i")
        self.type("red.png")
        self.drag(self.on_screen(600, 320), self.on_screen(260, 320))
        self.key("ctrl+c")

        self.new_slide("Two")
        self.key("ctrl+v", "ctrl+d")
        self.drag(self.on_screen(290, 350), self.on_screen(890, 450))
        self.drag(self.on_screen(60, 180), self.on_screen(1200, 680))
        self.click("inspector/Align top")

    def test_four_slides_are_made_presented_and_exported(self):
        Image.new("RGB", (200, 200), RED).save(self.folder / "red.png")
        self.start(self.scene())
        self.make_four_slides()
        saved = self.saved()
        self.assertNotIn("entities", saved)
        self.assertEqual(saved["slides"][1]["notes"], "Smile")
        self.assertEqual([len(slide["entities"]) for slide in saved["slides"]], [1, 1, 1, 2])
        self.assertEqual([entity["y"] for entity in saved["slides"][3]["entities"]], [360, 360])

        self.click("lists/0")
        self.key("F5")
        self.click_stage(600, 360)
        for rows in range(4):
            self.assertIn("slide 2 of 4", self.title())
            self.assertEqual(self.rows_of_text(), rows)
            self.key("Right")
        self.assertEqual((self.color_at(300, 360), self.color_at(920, 360) == RED), (RED, False))
        self.key("Right")
        self.assertEqual((self.color_at(300, 360), self.color_at(920, 360)), (RED, RED))
        self.key("Escape")

        self.key("ctrl+e")
        self.click("PDF")
        self.click("all slides/toggle")
        self.key("Return")
        self.until(lambda: "scene.pdf" in self.files(), "the export")
        text = subprocess.run(["pdftotext", "scene.pdf", "-"], cwd=self.folder, check=True, capture_output=True, text=True).stdout
        self.assertEqual([page.replace("•", "").split() for page in text.split("\f")[:-1]],
                         [["Leaning"], ["Why", "one", "more", "name"], ["Mine"], ["Two"]])

    def test_the_speaker_drags_the_slide_and_its_slider_from_the_other_window(self):
        square = {"id": "e", "x": 900, "y": 400, "width": 200, "height": 200, "color": "#f00"}
        self.start("present", self.scene(entities=[square], slides=[{"sliders": [{"target": "e.y", "min": 200, "max": 500}]}]))
        self.key("n")
        self.x("windowmove", self.x("search", "--sync", "--onlyvisible", "--name", "Speaker notes"), 0, 0)

        def drag(start, end):
            for step in (["mousemove", *start], ["mousemove_relative", 1, 0], ["mousedown", 1], ["mousemove", *end]):
                self.x(*step, "sleep", 0.3)
            self.send(1, "mouseup", 1)

        # There, the slide is 627 pixels wide from (27, 78), and the slider lies under it.
        drag((27 + 470, 78 + 225), (27 + 540, 78 + 225))
        self.assertEqual((self.color_at(950, 500) == RED, self.color_at(1200, 500)), (False, RED))
        drag((500, 500), (10, 500))
        self.assertEqual((self.color_at(1200, 500) == RED, self.color_at(1200, 300)), (False, RED))


unittest.main()
