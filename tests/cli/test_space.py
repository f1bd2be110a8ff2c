"""Spaces, meshes and cameras: their numbers, and their pictures in every format."""

import math
import random
import subprocess
import unittest

from harness import ProgramTest

STAGE = {"width": 300, "height": 300, "background": "#000"}
BARE = {"kind": "space", "x": 150, "y": 150, "unit": 50, "color": "transparent", "azimuth": 0, "elevation": 0}
TINTS = ("#f00", "#0f0", "#00f")


def height_over(corners, x, y):
    """The z of a triangle over a point, or None."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = corners
    area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
    u = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area
    v = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area
    return az + u * (bz - az) + v * (cz - az) if min(u, v, 1 - u - v) > 0 else None


def nearest_of(triangles, x, y):
    found = [(z, i % 3) for i, corners in enumerate(triangles) if (z := height_over(corners, (x - 150) / 50, (150 - y) / 50)) is not None]
    return max(found)[1] if found else None


def is_near_an_edge(triangles, x, y):
    point = complex(x - 150, 150 - y) / 50
    for corners in triangles:
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            start, along = complex(*a[:2]), complex(*b[:2]) - complex(*a[:2])
            if abs(start + along * min(max(((point - start) / along).real, 0), 1) - point) < 2 / 50:
                return True
    return False


def channel_of(pixel):
    return pixel.index(max(pixel)) if max(pixel) > 20 else None


class Space(ProgramTest):
    def in_every_format(self, scene):
        yield "png", self.render(scene, "--strict", "--no-scene").convert("RGB")
        for name, command in (("svg", "rsvg-convert out.svg -o svg.png"),
                              ("pdf", "pdftoppm -png -singlefile -scale-to-x 300 -scale-to-y 300 out.pdf pdf")):
            self.skewlab("render", scene, "-o", "out." + name, "--strict")
            subprocess.run(command.split(), cwd=self.folder, check=True)
            yield name, self.image(name + ".png").convert("RGB")

    def test_values_are_in_the_units_of_the_space(self):
        scene = self.scene(let={"d": "m.det", "where": "p", "clip": "c.projection * c.view * [1, 1, 0, 1]"}, entities=[
            {"kind": "space", "x": 300, "unit": 70, "distance": 9, "children": [
                {"id": "m", "kind": "mesh", "z": 5, "transform": "rotateX(90deg) scale3d(1, 2, 3)", "children": [
                    {"id": "p", "kind": "point", "at": [1, 1, 1]}]},
                {"id": "c", "kind": "camera", "eye": [0, 0, 2], "fov": 90, "aspect": 2, "near": 1, "far": 3}]}])
        found = self.inspect(scene, "--strict")
        self.assertEqual(found["entities"]["m"]["inSpace"], [1, 0, 0, 0, 0, 0, 2, 0, 0, -3, 0, 0, 0, 0, 5, 1])
        self.assertEqual((found["let"]["d"], found["let"]["where"]), (6, [1, -3, 7]))
        self.assertEqual([round(number, 9) for number in found["let"]["clip"]], [0.5, 1, 1, 2])

    def test_a_matrix_shows_a_move_too(self):
        scene = self.scene(entities=[{"kind": "space", "children": [{"id": "m", "kind": "mesh", "z": 7.25}]},
                                     {"kind": "matrix", "of": "m"}])
        self.skewlab("render", scene, "-o", "out.svg")
        self.assertIn("7.25", (self.folder / "out.svg").read_text())

    def test_the_eye_stands_where_its_angles_say(self):
        point = {"kind": "point", "at": [2, 1, -1], "color": "#f00"}
        for view, (x, y) in (({}, (250, 100)), ({"azimuth": 90}, (200, 100)), ({"elevation": 90}, (250, 100)),
                             ({"up": "z"}, (250, 200)), ({"distance": 3}, (225, 112))):
            image = self.render(self.scene(**STAGE, entities=[BARE | view | {"children": [point]}])).convert("RGB")
            self.assertEqual(image.getpixel((x, y)), (255, 0, 0), view)

    def test_crossing_faces_hide_each_other_as_a_depth_buffer_would_and_stay_vectors(self):
        for seed in range(3):
            dice = random.Random(seed)
            triangles = [[[round(dice.uniform(-2.8, 2.8), 2) for _ in "xyz"] for _ in "abc"] for _ in range(9)]
            meshes = [{"kind": "mesh", "vertices": corners, "faces": [[0, 1, 2]], "color": TINTS[i % 3]}
                      for i, corners in enumerate(triangles)]
            # Away from crossings and edges, which are smoothed.
            wanted = {(x, y): seen.pop() for x in range(3, 300, 6) for y in range(3, 300, 6)
                      if len(seen := {nearest_of(triangles, x + u, y + v) for u in (-1, 0.5, 2) for v in (-1, 0.5, 2)}) == 1
                      and not is_near_an_edge(triangles, x + 0.5, y + 0.5)}
            self.assertGreater(sum(one is not None for one in wanted.values()), 500)
            for name, image in self.in_every_format(self.scene(**STAGE, entities=[BARE | {"children": meshes}])):
                self.assertEqual([place for place, one in wanted.items() if channel_of(image.getpixel(place)) != one], [], (seed, name))
            self.assertNotIn("<image", (self.folder / "out.svg").read_text())

    def test_a_line_is_dashed_where_it_is_hidden(self):
        scene = self.scene(**STAGE, entities=[BARE | {"children": [
            {"kind": "path", "points": [[-2, 0, -2], [2, 0, 2]], "stroke": "#0f0", "strokeWidth": 4},
            {"kind": "mesh", "vertices": [[-3, -1, 0], [3, -1, 0], [3, 1, 0], [-3, 1, 0]], "faces": [[0, 1, 2, 3]], "color": "#f00"}]}])
        for name, image in self.in_every_format(scene):
            self.assertEqual({image.getpixel((x, 150)) for x in range(155, 245)}, {(0, 255, 0)}, name)
            behind = [image.getpixel((x, 150))[1] for x in range(55, 145)]
            self.assertTrue(min(behind) < 10 and 30 < max(behind) < 200, (name, behind))

    def test_a_view_shows_what_lies_between_near_and_far(self):
        def card(z, x, color):
            return {"kind": "mesh", "at": [x, 0, z], "depth": 0.01, "color": color}
        scene = self.scene(**STAGE, entities=[
            BARE | {"x": 2000, "children": [{"id": "c", "kind": "camera", "eye": [0, 0, 2], "fov": 90, "aspect": 1, "near": 1, "far": 4},
                                            card(0, 0, "#f00"), card(-2.5, -1.5, "#0f0"), card(1.5, -0.5, "#00f")]},
            {"kind": "view", "of": "c", "width": 300, "height": 300, "color": "#000"}])
        for name, image in self.in_every_format(scene):
            # The red square is 2 away, so it spans half of the top right quarter.
            places = {(160, 140): 0, (220, 80): 0, (230, 80): None, (220, 70): None, (115, 135): None, (160, 160): None}
            self.assertEqual({place: channel_of(image.getpixel(place)) for place in places}, places, name)

    def test_the_pipeline_ends_at_the_pixel_that_hand_calculation_gives(self):
        def unit(v):
            return [n / math.hypot(*v) for n in v]
        sin, cos = math.sin(math.radians(25)), math.cos(math.radians(25))
        offset = [0.4 + cos + sin - 2.2, 1.2 - 1.6, -1 - sin + cos - 2.6]
        ahead = unit([-1.6, -1.1, -3.2])
        right = unit([-ahead[2], 0, ahead[0]])
        up = [-right[2] * ahead[1], right[2] * ahead[0] - right[0] * ahead[2], right[0] * ahead[1]]
        x, y, depth = (sum(a * b for a, b in zip(axis, offset, strict=True)) for axis in (right, up, ahead))
        half = depth * math.tan(math.radians(19))
        pixel = self.inspect("builtin:pipeline", "--slide", "viewport")["let"]["pixel"]
        self.assertAlmostEqual(pixel[0], 300 + 300 * x / (1.5 * half))
        self.assertAlmostEqual(pixel[1], 200 + 200 * y / half)

    def test_mistakes_are_named(self):
        def inside(child):
            return self.scene(entities=[{"kind": "space", "children": [child]}])
        corners = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]
        self.assertIn("vertex 3", self.refused("inspect", inside({"kind": "mesh", "vertices": corners, "faces": [[0, 1, 3]]})))
        self.assertIn("20,000", self.refused("inspect", inside({"kind": "mesh", "vertices": corners, "faces": [[0, 1, 2]] * 20_001})))
        self.assertIn("translate(x, y, 0)", self.refused("inspect", inside({"kind": "mesh", "transform": "{translate(1, 2)}"})))
        self.assertIn("space", self.skewlab("inspect", self.scene(entities=[{"kind": "mesh"}])).stderr)
        self.assertIn("space", self.skewlab("inspect", self.scene(entities=[{"kind": "point", "z": 1}])).stderr)


unittest.main()
