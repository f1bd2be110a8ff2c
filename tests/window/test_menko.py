import json
import unittest

from desktop import WindowTest


class Menko(WindowTest):
    def test_a_whole_match_against_the_computer_with_mouse_and_keys(self):
        cards = [{"id": "tiger"}, {"id": "fuji", "shape": "rect", "x": 120, "y": -80}, {"id": "koi", "x": -120, "y": -60}]
        self.start(self.scene(menko={"rule": "flip", "opponent": "medium", "turns": 2, "view": "top", "cards": cards}))
        # From above, the ring is in the middle of the stage, and its 220 mm are 270 px.
        self.drag(self.on_screen(640, 360 + 67 * 270 / 220), self.on_screen(640, 719))
        self.key("Left", "w", "Return")
        table = self.saved()["menko"]
        self.assertEqual(len(table["throws"]), 4)
        first = table["throws"][0]
        self.assertEqual(first["speed"], 10000)
        self.assertLess(abs(complex(first.get("x", 0), first["y"] - 67)), 32)
        report = json.loads(self.skewlab("menko", "scene.json", "--json").stdout)
        self.assertTrue(any(played["captured"] for played in report["throws"]))
        self.key("Return")
        self.assertNotIn("throws", self.saved()["menko"])


unittest.main()
