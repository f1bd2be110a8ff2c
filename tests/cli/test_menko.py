import json
import random
import subprocess
import time
import unittest

from harness import DATA, SKEWLAB, ProgramTest, largest_difference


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

    def test_dust_and_shake_are_seeded_and_can_be_turned_off(self):
        def impact(*changes):
            return self.render("scene.json", "--time", 0.38, *(word for change in changes for word in ("--set", "menko." + change)))
        self.assertEqual(largest_difference(impact(), impact()), 0)
        for effect, other in (("dust", "shake"), ("shake", "dust")):
            self.assertGreater(largest_difference(impact(other + "=false"), impact(other + "=false", "seed=2")), 20, effect)
        self.assertEqual(largest_difference(impact("dust=false", "shake=false"), impact("dust=false", "shake=false", "seed=2")), 0)

    def test_the_map_is_a_ring_round_the_card(self):
        # At 10,000 the forces from 110 to 180 are 56 to 91 mm away. With the lesson's panels, 220 mm are still 270 px.
        options = ["scene.json", "--time", 0, "--set", "menko.view=top", "--set", "menko.explain=tiger"]
        plain, mapped = self.render(*options), self.render(*options, "--set", "menko.map=true")
        spots = [(round(640 + (70 + 0.6 * d) * 270 / 220), round(360 + 0.8 * d * 270 / 220)) for d in (48, 62, 85, 100)]
        self.assertEqual([plain.getpixel(spot) != mapped.getpixel(spot) for spot in spots], [False, True, True, False])

    def test_the_sample_of_the_later_keys_plays(self):
        report = json.loads(self.skewlab("menko", DATA / "v1-additions/menko.json", "--json").stdout)
        self.assertEqual(report["throws"][0]["captured"], {"tiger": 1})
        self.assertIn("dealt1.1", report["throws"][1]["cards"])

    def test_a_long_game_can_be_stopped(self):
        dice = random.Random(1)
        throws = [{"x": dice.uniform(-200, 200), "y": dice.uniform(-200, 200), "speed": 8000} for _ in range(1000)]
        self.scene(menko={"throws": throws})
        for command in (["menko", "scene.json"], ["render", "scene.json", "-o", "out.png"]):
            # Nothing reads the report, so it cannot end before the signal comes.
            with subprocess.Popen([SKEWLAB, *command], cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
                time.sleep(0.4)
                run.terminate()
                self.assertLess(len(run.stdout.read()), 1_000_000)
                self.assertIn(run.wait(), (130, -15))
        self.assertEqual(self.files(), ["scene.json"])


unittest.main()
