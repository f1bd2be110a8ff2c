"""Chains of transforms in the real window."""

import unittest

from desktop import WindowTest


class Chains(WindowTest):
    def setUp(self):
        super().setUp()
        card = {"id": "card", "image": "builtin:tiger", "x": 500, "y": 250, "width": 200, "transform": "rotate(0deg)"}
        self.start(self.scene(entities=[card]))

    def chain(self):
        return self.saved()["entities"][0].get("transform")

    def test_steps_are_added_dragged_reordered_and_removed(self):
        self.click("Add a step")
        self.click("translate")
        x, y = self.place("step 2/0/field")
        self.drag((x, y), (x + 40, y))
        self.click("step 1/0/field")
        self.type("0.25turn")
        self.assertEqual(self.chain(), "rotate(0.25turn) translate(40px, 0px)")
        self.drag(self.place("step 1/name"), self.place("step 2/name"))
        self.assertEqual(self.chain(), "translate(40px, 0px) rotate(0.25turn)")
        self.drag(self.place("factors/step 2"), (self.box("factors/step 1")[0], self.place("factors/step 1")[1]))
        self.assertEqual(self.chain(), "rotate(0.25turn) translate(40px, 0px)")
        self.click("step 1/Remove the step")
        self.assertEqual(self.chain(), "translate(40px, 0px)")
        self.key("ctrl+z", "ctrl+z")
        self.assertEqual(self.chain(), "translate(40px, 0px) rotate(0.25turn)")

    def test_the_handles_turn_it_about_x_and_y(self):
        self.click("Add a step")
        self.click("perspective")
        x, y = self.on_screen(700, 450)
        self.drag((x - 10, y + 30), (x + 40, y + 30))
        self.assertEqual(self.chain(), "perspective(800px) rotateY(30deg) rotate(0deg)")

    def test_pasting_offers_to_keep_the_steps(self):
        for answer, wanted in (("Keep the steps", "rotate(30deg) translate(150px) rotate(45deg)"), ("Fold them", None)):
            self.click("transform/field")
            self.type("rotate(30deg) translate(150px) rotate(45deg)", then=None)
            self.key("ctrl+a", "ctrl+c", "Escape", "ctrl+v")
            self.click(answer)
            self.assertEqual(self.chain(), wanted)
        self.assertAlmostEqual(self.saved()["entities"][0]["angle"], 75)


if __name__ == "__main__":
    unittest.main()
