"""The sidebar's examples."""

import unittest

from desktop import WindowTest


class Examples(WindowTest):
    def listed(self):
        return [name.removeprefix("lists/") for name in self.report()["controls"] if name.startswith("lists/builtin:")]

    def test_a_topic_unfolds_with_pictures_and_a_click_opens_one(self):
        self.start()
        self.assertIn("builtin:shear", self.listed())
        self.click("lists/Skew")
        self.assertEqual(self.listed(), [])
        self.click("lists/Perspective")
        self.assertEqual(sorted(self.listed()), ["builtin:bilinear", "builtin:box", "builtin:corners", "builtin:perspective"])
        left, top, _, bottom = self.box("lists/builtin:corners")
        self.assertGreater(len(self.screen((left + 8, top + 8, left + 85, bottom - 8)).getcolors(1 << 16)), 100)
        self.click("lists/builtin:corners")
        self.assertIn("builtin:corners", self.title())

    def test_the_open_example_unfolds_its_topic(self):
        self.start("builtin:svd")
        self.assertIn("builtin:product", self.listed())
        self.assertNotIn("builtin:shear", self.listed())


unittest.main()
