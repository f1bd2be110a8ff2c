"""`let`, and vectors and matrices in a scene."""

import json
import time
import unittest

from harness import ProgramTest, carried, largest_difference

M = {"id": "m", "skewX": 45, "scaleY": 2}  # [[1, 1], [0, 2]]
P = {"id": "p", "kind": "point", "x": 1, "y": 2}


def plane(*children, **keys):
    return {"kind": "plane", "x": 400, "y": 300, "tickSize": 0, "children": list(children), **keys}


def label(text, id="t", kind="label"):
    return {"id": id, "kind": kind, "x": 600, "y": 60, "text": text}


class Values(ProgramTest):
    def assert_near(self, found, expected):
        self.assertEqual(json.loads(json.dumps(found), parse_float=lambda text: round(float(text), 9)), expected)

    def test_names_come_in_any_order_and_inspect_prints_them(self):
        names = {"there": "m * back", "back": "{inverse(m) * p}", "L": "m.linear", "k": 3, "v": [1, "{k + n}"], "own": "q.local",
                 "e": "eigen(L)", "none": "inverse([[0, 0], [0, 0]])", "where": "q"}
        child = {"id": "q", "kind": "point", "at": "{back}"}
        scene = self.scene(let=names, entities=[{"id": "n", "kind": "number", "value": 4}, plane({**M, "children": [child]}, P)])
        self.assert_near(self.inspect(scene)["let"], {
            "there": [1, 2], "back": [0, 1], "L": [[1, 1], [0, 2]], "k": 3, "v": [1, 7], "own": [[1, 0, 0], [0, 1, 1], [0, 0, 1]],
            "e": {"values": [2, 1], "vectors": [[0.707106781, 1], [0.707106781, 0]]}, "none": None, "where": [1, 2]})
        self.assert_near(self.inspect(scene, "--set", "p.y=4")["let"]["back"], [-1, 2])

    def test_a_slide_adds_its_own_and_values_follow_the_time(self):
        scene = self.scene(duration=4, let={"k": 1, "v": "[k, time]"}, entities=[{"id": "e", "at": "{100 * v}"}],
                           slides=[{}, {"let": {"k": 2}}])
        self.assertEqual([self.inspect(scene, "--slide", slide, "--time", 3)["entities"]["e"]["world"][4:] for slide in (1, 2)],
                         [[100, 300], [200, 300]])

    def test_a_matrix_is_a_step_and_keys_blend_points(self):
        keys = {"at": [{"time": 0, "value": [0, 0]}, {"time": 2, "value": "p"}]}
        found = self.inspect(self.scene(let={"s": "svd(m.linear)"}, entities=[
            plane(M, P, {"id": "again", "transform": "{s.U} {s.S} {transpose(s.V)}"},
                  {"id": "mixed", "transform": "scale(2) {m} translateX(1px)"},
                  {"id": "deep", "transform": "{[[1, 0, 0], [0, 1, 0], [0.5, 0, 1]]}"}, {"id": "glides", "keys": keys})]), "--time", 1)
        self.assert_near([found["entities"][id]["inPlane"] for id in ("again", "mixed", "deep", "glides")],
                         [[1, 0, 1, 2, 0, 0], [2, 0, 2, 4, 2, 0], None, [1, 0, 0, 1, 0.5, 1]])
        self.assertEqual(found["entities"]["deep"]["matrix3d"][3], 0.5)

    def test_corners_pin_a_picture_to_points_of_any_plane(self):
        pinned = {"id": "pic", "image": "builtin:fuji", "corners": [[100, 50], "top-right", "{[600, 400]}", [90, 350]]}
        upright = {"id": "up", "image": "builtin:fuji", "corners": [[0, 2], [2, 2], [3, 0], [0, 0]]}
        found = self.inspect(self.scene(entities=[pinned, plane({**P, "id": "top-right"}, upright)]))["entities"]
        self.assert_near(found["pic"]["corners"], [[100, 50], [500, 100], [600, 400], [90, 350]])
        self.assert_near(found["up"]["corners"], [[400, 100], [600, 100], [700, 300], [400, 300]])

    def test_lines_arrows_and_curves_go_where_their_points_are(self):
        def is_drawn(entity, *points):
            far = {"id": "far", "kind": "point", "x": 900, "y": 300, "radius": 0}
            scene = self.scene(entities=[plane({**P, "radius": 0}, {**entity, "color": "#00ff00"}), far])
            image = self.render(scene, "--strict", "--no-scene")
            return [image.getpixel((round(400 + 100 * x), round(300 - 100 * y)))[:3] == (0, 255, 0) for x, y in points]

        along = ((-1, -2), (0.5, 1), (1.4, 2.8), (-1.7, -3.4))
        self.assertEqual(is_drawn({"kind": "line", "to": "p"}, *along), [True, True, True, False])
        self.assertEqual(is_drawn({"kind": "line", "to": "p", "extend": "end"}, *along), [False, True, True, False])
        self.assertEqual(is_drawn({"kind": "line", "from": [0, 0], "to": "{p}", "extend": "none"}, *along), [False, True, False, False])
        self.assertEqual(is_drawn({"kind": "arrow", "from": "p", "to": "far"}, (3, 1), (4.5, 0.25), (0.5, 1)), [True, True, False])
        circle = {"kind": "plot", "function": "p + 2 * [cos(t), sin(t)]", "variable": "t", "domain": [0, 360]}
        self.assertEqual(is_drawn(circle, (3, 2), (1, 0), (-0.2, 0.4), (1, 2)), [True, True, True, False])

    def test_text_shows_arrays_and_old_braces_stay_text(self):
        texts = {"{p:1} {m.linear:0} {det(m.linear)} {2 * k:0}": "(1.0, 2.0) [[1, 1], [0, 2]] 2.00 6",
                 "{p} {[1, 2]} {rotate(30)} {width:3}": "{p} {[1, 2]} {rotate(30)} {width:3}",
                 r"\(\val{m.linear:0} \val{-p:0}\)": r"\(\begin{bmatrix}1&1\\0&2\end{bmatrix} \begin{bmatrix}−1\\−2\end{bmatrix}\)"}
        for text, shown in texts.items():
            scene = self.scene(let={"k": 3}, entities=[plane(M, P), label(text)])
            self.assertEqual(self.inspect(scene, "--strict")["entities"]["t"]["text"], shown)
        for text, note in (("{2 * p}", "{2 * p:2}"), ("{k}", "{k:2}"), ("{p + 1:2}", "cannot take"), ("{svd(m):2}", "U, S or V"),
                           ("{kk:1}", 'Did you mean "k"')):
            self.assertIn(note, self.skewlab("inspect", self.scene(let={"k": 3}, entities=[plane(M, P), label(text)])).stderr)

    def test_no_answer_is_explained_and_never_drawn_as_0(self):
        back = "inverse(m) * p"
        for entity in ({"kind": "point", "at": f"{{{back}}}"}, {"kind": "point", "x": "{n}"}, {"kind": "arrow", "to": f"{{{back}}}"},
                       {"width": 1, "height": 1, "transform": "{inverse(m)}"}, {"kind": "path", "d": "M0 0H{n}V1Z"},
                       {"kind": "plot", "function": "n * x"}):
            scene = self.scene(entities=[{"id": "n", "kind": "number", "value": f"{{({back}).x + 1}}"},
                                         plane(M, P, {"color": "#00ff00", **entity})])
            for collapse, has_green in (((), True), (("--set", "m.scaleY=0"), False)):
                with self.subTest(entity=entity, collapse=collapse):
                    image = self.render(scene, *collapse)
                    colors = {color[:3] for _, color in image.getcolors(1 << 20)}
                    top = image.crop((850, 10, 950, 50)).convert("L").getextrema()
                    self.assertEqual(((0, 255, 0) in colors, top[0] != top[1]), (has_green, not has_green))
        self.skewlab("render", scene, "--set", "m.scaleY=0", "-o", "a.svg")
        self.assertEqual((self.folder / "a.svg").read_text().count('aria-label="The determinant is 0: a collapsed matrix has no'), 1)

    def test_a_fault_names_its_line_and_its_cause(self):
        for names, entity, message in (
            ({"a": "b", "b": "p + m"}, {"x": "{a.x}"}, r':4: let: "b": column 3: \+ cannot take a vector of 2 and a 3 × 3 matrix'),
            ({"a": "b", "b": "a"}, {}, "let: .*a loop"), ({"p": 1}, {}, ':3: let: "p": an entity has this id'),
            ({"a b": 1}, {}, ":3: let: .*cannot be a name"), ({"a": "1 +"}, {}, ':3: let: "a": column 4'),
            ({"a": "invers"}, {}, 'unknown name "invers"'), ({"a": "e.linear"}, {"id": "e", "skewX": "{det(a)}"}, "links make a loop"),
            ({}, {"x": "{p}"}, r':\d+: .*"x": "p" is a vector of 2, where a number'), ({}, {"at": "{m}"}, r':\d+: .*"at": .*not a 3 × 3'),
            ({}, {"transform": "{p}"}, "a step needs a matrix"), ({}, {"corners": ["p", "p"]}, "expected 4 points"),
            ({}, {"corners": ["p"] * 4}, "no size"), ({}, {"kind": "line", "to": "pp"}, 'Did you mean "p"'),
            ({"A": "m"}, {"kind": "matrix", "of": "A"}, r"shows it with \\val\{A\}"), ({"a": "m ^ -1"}, {}, r"Write inverse\(M\)"),
            ({"a": "u.width"}, {"id": "u", "kind": "arrow", "to": [1, 2]}, "no size to read"),
            ({}, {"at": "{[1, 2, 3, 4]}"}, r"not a vector of 4.\s+\[1, 2, 3, 4\]\n"),
            ({f"k{i}": 1 for i in range(201)}, {}, "limit of 200"),
        ):
            with self.subTest(message=message):
                self.assertRegex(self.refused("inspect", self.scene(let=names, entities=[plane(M, P, entity)])), message)

    def test_values_that_double_take_no_longer_than_their_count(self):
        names = {f"k{i}": f"k{i + 1} + k{i + 1}" for i in range(199)} | {"k199": "p.x"}
        start = time.monotonic()
        self.assertEqual(self.inspect(self.scene(let=names, entities=[P, {"opacity": "{sign(k0)}"}]))["let"]["k0"], 2.0 ** 199)
        self.assertLess(time.monotonic() - start, 30)

    def test_an_export_carries_the_values_that_it_shows(self):
        scene = self.scene(let={"secret": "hidden.x", "back": "inverse(L) * p", "L": "m.linear"}, entities=[
            {"id": "hidden", "visible": False}, plane(M, {**P, "visible": False}, {"kind": "point", "at": "{back}"})])
        self.skewlab("render", scene, "-o", "shown.png", "--embed", "shown")
        self.assertEqual(list(json.loads(carried(self.folder / "shown.png")["scene.json"])["let"]), ["back", "L"])
        self.assertEqual(largest_difference(self.render("shown.png", "--strict", "--no-scene"), self.image("shown.png")), 0)

    def test_an_export_carries_what_has_no_answer(self):
        scene = self.scene(entities=[plane({"kind": "point", "at": "{inverse([[1, 2], [2, 4]]) * [1, 1]}"})])
        self.assertEqual(self.skewlab("render", scene, "-o", "whole.png").stderr, "")
        self.skewlab("render", scene, "-o", "shown.png", "--embed", "shown")
        self.assertEqual(largest_difference(self.render("shown.png", "--no-scene"), self.image("whole.png")), 0)

    def test_the_built_ins_follow_what_is_dragged(self):
        def after(name, changes):
            return self.inspect("builtin:" + name, *(word for change in changes.split() for word in ("--set", change)))

        # B is [[2, 2], [0, 1]].
        self.assert_near(after("basis", "B.angle=0 B.skewX=45 B.scaleX=2 p.x=4 p.y=3")["let"]["own"], [-1, 3])
        # The line is x = 1, and the picture's corner is at (-2.8, 0.6).
        self.assert_near(after("reflection", "p.x=1 q.x=1")["entities"]["image"]["inPlane"], [-1, 0, 0, 1, 4.8, 0.6])
        # (x + 2y, 2y - x) / √2 is (-2.12, -0.71).
        self.assert_near(after("picking", "p.x=-1 p.y=-1")["let"]["cell"], [-3, -1])
        self.assert_near(after("svd", "m.skewX=0 m.scaleX=-0.5 m.scaleY=3")["let"]["parts"]["S"], [[3, 0], [0, 0.5]])
        self.assert_near(after("tangent", "square.skewX=-45")["entities"]["now"]["inPlane"][4:], [-45, -1])
        self.assert_near(after("arm", "upper.angle=90 fore.angle=-90 hand.angle=180")["entities"]["tip"]["inPlane"][4:], [0.4, 1.6])
        # The corner (0, 0) of the picture is s, and the left plane's (3, 0) is (1050, 600) in the right one.
        tile = after("bilinear", "s.x=0 s.y=0 r.x=3 r.y=0")["entities"]["projective/tile"]
        self.assert_near(tile["corners"][2:], [[1050, 600], [720, 600]])


unittest.main()
