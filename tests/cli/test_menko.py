import json
import unittest

from harness import ProgramTest, largest_difference


class Menko(ProgramTest):
    def setUp(self):
        super().setUp()
        self.scene(menko={"cards": [{"id": "tiger", "x": 70}], "throws": [{"speed": 10000}, {"x": -300, "speed": 2000}]})

    def test_json_report(self):
        report = json.loads(self.skewlab("menko", "scene.json", "--json").stdout)
        tiger = report["throws"][0]["cards"]["tiger"]
        self.assertEqual((tiger["distance"], tiger["force"], tiger["v"], tiger["spinX"]), (70, 10000 / 70, [1, 0], 0))
        self.assertLess(tiger["spinY"], 0)
        self.assertFalse(tiger["faceUp"])
        self.assertEqual(list(report["throws"][1]["cards"]), ["tiger", "throw1"])
        other = json.loads(self.skewlab("menko", "scene.json", "--json", "--set", "throw1.speed=3000").stdout)
        self.assertTrue(other["throws"][0]["cards"]["tiger"]["faceUp"])
        self.assertNotEqual(other["hash"], report["hash"])
        self.assertIn("no \"menko\" table", self.refused("menko", "builtin:shear"))

    def test_from_above_a_card_is_where_the_model_says_and_shows_its_back_once_flipped(self):
        def colour(time, x):  # The ring's 220 mm are 270 px. The sample is on the plain part of the art.
            return self.render("scene.json", "--set", "menko.view=top", "--time", time).getpixel((round(640 + x * 270 / 220), 348))
        x = json.loads(self.skewlab("menko", "scene.json", "--json").stdout)["throws"][1]["cards"]["tiger"]["x"]
        red, _, blue, _ = colour(0, 70 + 21)
        self.assertGreater(red, blue + 100)
        red, _, blue, _ = colour(99, x + 21)
        self.assertLess(abs(red - blue), 60)
        self.assertGreater(largest_difference(self.render("scene.json", "--time", 0.5), self.render("scene.json", "--time", 0.502)), 0)


unittest.main()
