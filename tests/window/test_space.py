"""Orbiting, and the handles and inspector of a space."""

import unittest

from desktop import WindowTest


class Space(WindowTest):
    def test_a_point_moves_a_cube_turns_and_the_background_orbits(self):
        self.start(self.scene(entities=[{"kind": "space", "x": 640, "y": 360, "azimuth": 0, "elevation": 0, "children": [
            {"kind": "point", "at": [-2, 1, 0.5], "snap": 0.5}, {"kind": "mesh", "x": 1, "color": "move"}]}]))
        self.drag(self.on_screen(440, 260), self.on_screen(490, 260))
        x, y = self.place("handle/axis/y")
        self.drag((x, y), (x + 40, y + self.on_screen(0, 0)[1] - self.on_screen(0, 100)[1]))
        self.drag(self.on_screen(800, 290), self.on_screen(800, 290))
        self.click("rotateY/field")
        self.type("40")
        self.box("quaternion")
        x, y = self.on_screen(500, 560)
        self.drag((x, y), (x - 100, y + 50))
        space = self.saved()["entities"][0]
        point, mesh = space["children"]
        self.assertEqual(point.get("at") or [point[key] for key in "xyz"], [-1.5, 2, 0.5])
        self.assertEqual(mesh["transform"], "rotateY(40deg)")
        self.assertEqual((space["azimuth"], space.get("elevation", 20), space["x"]), (40, 20, 640))


unittest.main()
