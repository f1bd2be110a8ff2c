"""`let` in the inspector, and drags of what it reads."""

import unittest

from desktop import WindowTest

PLANE = {"kind": "plane", "x": 640, "y": 360, "children": [
    {"id": "m", "skewX": 45}, {"id": "probe", "kind": "point", "at": [1, 1], "snap": 0.25}]}


class Values(WindowTest):
    def test_a_value_is_added_completed_renamed_and_kept_while_it_is_used(self):
        self.start(self.scene(let={"far": "2 * near", "near": 1}, entities=[PLANE]))
        self.key("Escape")
        self.click("Add a value")
        self.click("k/expression/field")
        self.type("inv", then="Tab")
        self.type("m) * pr", then="Tab")
        self.key("Return")
        self.click("near/name/field")
        self.type("close")
        self.click("close/Remove the value")
        self.assertEqual(self.saved()["let"], {"far": "2 * close", "close": "1", "k": "inverse(m) * probe"})

    def test_a_point_snaps_and_what_is_made_of_it_follows(self):
        self.start(self.scene(let={"back": "inverse(m) * probe"}, entities=[PLANE]))
        self.drag(self.on_screen(740, 260), self.on_screen(808, 215))
        self.saved()
        self.assertEqual(self.inspect("scene.json")["let"]["back"], [0.25, 1.5])


unittest.main()
