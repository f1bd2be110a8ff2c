import unittest

from desktop import WindowTest
from harness import largest_difference


class Talk(WindowTest):
    def shows(self, picture, what):
        self.until(lambda: largest_difference(self.screen(), picture) == 0, what)

    def test_the_whole_talk_there_and_back(self):
        count = len(self.inspect("builtin:talk")["slides"])
        first = self.render("builtin:talk", "--slide", 1, "--size", "1600x900")
        self.start("present", "builtin:talk")
        self.until(lambda: largest_difference(self.screen(), first) <= 2, "the first slide, as exported")
        first = self.screen()
        self.key(*["Next"] * (2 * count + 11))  # The talk has 11 clicks. A press during a transition only finishes it.
        self.until(lambda: f"slide {count} of" in self.title(), "the last slide")
        self.assertGreater(largest_difference(self.screen(), first), 100)
        self.key(*["Prior"] * (2 * count + 11))
        self.shows(first, "the first slide again")

        self.key("period")
        self.assertEqual(self.screen().getcolors(), [(1600 * 900, (0, 0, 0))])
        self.key("b")
        self.shows(first, "the end of the blackout")

        self.key("6", "Return")
        sixth = self.screen()
        self.assertIn("slide 6 of", self.title())
        self.key("Escape")
        self.key("Escape")
        self.assertNotIn("slide", self.title())
        self.key("F5")
        self.shows(sixth, "the same slide after Esc and F5")

    def test_improvise_reset_overview_and_notes(self):
        scene = self.scene(entities=[{"id": "e", "x": 540, "y": 260, "width": 200, "height": 200, "color": "#ff0000"}], slides=[{"title": "One"}, {"set": {"e.x": 0}}])
        saved = (self.folder / scene).read_bytes()
        self.start("present", scene, "--windowed")
        is_red = lambda x, y: self.screen().getpixel((x, y)) == (255, 0, 0)
        self.point(*self.on_screen(596, 324))
        self.drag(self.on_screen(600, 320), self.on_screen(280, 160))
        self.assertEqual((is_red(350, 210), is_red(750, 410)), (True, False))
        self.key("r")
        self.assertEqual((is_red(350, 210), is_red(750, 410)), (False, True))
        self.key("o", "Right", "Return")
        self.assertIn("slide 2 of 2", self.title())
        self.key("n")
        self.x("search", "--sync", "--onlyvisible", "--name", "Speaker notes")
        self.x("windowfocus", self.window)
        self.key("Escape")
        self.assertNotIn("edited", self.title())
        self.assertEqual((self.folder / scene).read_bytes(), saved)


unittest.main()
