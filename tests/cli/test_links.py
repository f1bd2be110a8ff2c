"""Planes, linked numbers and formulas, as `inspect` and `render` give them."""

import json
import unittest

from PIL import ImageChops

from harness import DATA, ProgramTest, largest_difference

SAMPLE = DATA / "v1-additions" / "shapes.json"


class Links(ProgramTest):
    def test_a_plane_speaks_in_its_own_units(self):
        found = self.inspect(SAMPLE)["entities"]
        self.assertEqual(found["m"]["inPlane"], [1, 0, 1, 1, 0, 0])
        self.assertEqual(found["m"]["world"], [50, 0, 50, -50, 200, 300])
        self.assertEqual(found["q"]["world"][4:], [350, 200])
        self.assertEqual((found["q"]["text"], found["t"]["value"]), ("(3.0, 2.0)", 45))
        self.assertNotIn("inPlane", found["plane"])

    def test_set_keys_and_slides_drive_links_and_may_be_links(self):
        self.assertEqual(self.inspect(SAMPLE, "--set", "t.value=-45", "--set", "p.y={p.x * 3}")["entities"]["q"]["text"], "(−2.0, 3.0)")
        keys = {"x": [{"time": 0, "value": 0}, {"time": 2, "value": "{a.y}"}]}
        scene = self.scene(entities=[{"id": "b", "keys": keys}, {"id": "a", "y": 80}], slides=[{"set": {"a.y": "{time * 10}"}}])
        self.assertEqual(self.inspect(scene, "--time", 1)["entities"]["b"]["world"][4], 40)
        self.assertEqual(self.inspect(scene, "--time", 1, "--slide", 1)["entities"]["b"]["world"][4], 5)

    def test_a_long_chain_may_be_in_any_order(self):
        chain = [{"id": f"e{i}", "x": f"{{e{i + 1}.x + 1}}"} for i in range(20000)]
        self.assertEqual(self.inspect(self.scene(entities=[*chain, {"id": "e20000"}]))["entities"]["e0"]["world"][4], 20000)

    def test_a_loop_or_an_unknown_name_is_an_error_that_names_it(self):
        for entities, words in [
            ([{"id": "a", "x": "{b.y}"}, {"id": "b", "y": "{a.x}"}], ["a.x", "b.y"]),
            ([{"id": "a", "x": "{a.worldX}"}], ["a.x"]),
            ([{"id": "box", "x": "{bax.y}"}], ['"bax"', '"box"']),
            ([{"id": "a", "x": "{a.skweX}"}], ['"skewX"']),
            ([{"id": "a", "kind": "matrix", "of": "nobody"}], ['"nobody"']),
            ([{"id": "a", "kind": "formula", "text": r"x + \thta"}], ["column 5", r"\theta"]),
            ([{"id": "a", "color": "brnd"}], ["brnd"]),
            ([{"kind": "plane", "range": [-3, 3, -2, 2]}], ["least x, least y"]),
            ([{"id": "a", "x": "a.y"}], ["braces"]),
            ([{"kind": "formula", "text": "\theta + \rho"}], ["doubled"]),
        ]:
            message = self.refused("render", self.scene(entities=entities), "-o", "a.png")
            for word in ["scene.json:", *words]:
                self.assertIn(word, message)

    def test_braces_in_words_stay_and_a_mistyped_value_is_noted(self):
        scene = self.scene(entities=[{"id": "a", "kind": "label", "x": 600, "y": 300, "text": "{1, 2} {a.x / 8:1} {a.q}"}])
        result = self.skewlab("inspect", scene)
        self.assertEqual(json.loads(result.stdout)["entities"]["a"]["text"], "{1, 2} 75.0 {a.q}")
        self.assertIn("a.q", result.stderr)
        self.assertNotIn("{1, 2}", result.stderr)

    def test_what_would_not_show_as_meant_is_noted(self):
        for entity, word in [
            ({"kind": "path", "points": [[0, 0], [9, 9]], "color": "red"}, '"stroke"'),
            ({"kind": "arrow", "width": 9, "stroke": "red"}, '"color"'),
            ({"kind": "label", "x": 300, "y": 300, "text": r"$\lambda$"}, r"\("),
        ]:
            self.assertIn(word, self.skewlab("inspect", self.scene(entities=[entity]), "--strict", status=1).stderr)

    def test_a_live_number_moves_nothing_round_it(self):
        formula = {"kind": "formula", "x": 20, "y": 20, "text": r"(\val{t.value:1}) + x"}
        scene = self.scene(width=300, height=90, entities=[{"id": "t", "kind": "number", "min": -60, "max": 60}, formula])
        pictures = [self.render(scene, "--set", f"t.value={value}").convert("RGB") for value in (1.1, -58.8)]
        ink = ImageChops.difference(pictures[0], self.render(self.scene(width=300, height=90)).convert("RGB")).getbbox()
        changed = ImageChops.difference(*pictures).getbbox()
        self.assertGreater(changed[0], ink[0] + 5)
        self.assertLess(changed[2], ink[2] - 50)

    def test_a_picture_in_a_plane_is_upright(self):
        sprite = {"image": "builtin:jellyfish", "x": 20, "y": 20, "width": 100}
        plain = self.render(self.scene(width=300, height=300, entities=[sprite])).crop((20, 20, 120, 120))
        plane = {"kind": "plane", "x": 20, "y": 120, "color": "transparent", "children": [{"image": "builtin:jellyfish", "width": 1}]}
        self.assertLessEqual(
            largest_difference(self.render(self.scene(width=300, height=300, entities=[plane])).crop((20, 20, 120, 120)), plain), 1
        )

    def test_a_style_file_gives_colours_to_both_themes_and_travels_in_a_png(self):
        self.scene("look/style.json", colors={"ink": {"light": "#102030", "dark": "#a0b0c0"}, "x": "#00ff00"})
        boxes = [{"width": 10, "height": 10, "color": "ink"}, {"x": 10, "width": 10, "height": 10, "color": "x"}]
        self.skewlab(
            "render", self.scene(width=20, height=10, style="look/style.json", entities=boxes), "--theme", "both", "-o", "{theme}.png"
        )
        self.assertEqual([self.image("light.png").getpixel((x, 5)) for x in (5, 15)], [(16, 32, 48, 255), (0, 255, 0, 255)])
        self.assertEqual(self.image("dark.png").getpixel((5, 5)), (160, 176, 192, 255))
        (self.folder / "look/style.json").unlink()
        self.assertEqual(self.render("light.png", "--theme", "dark").getpixel((5, 5)), (160, 176, 192, 255))

    def test_a_style_file_is_named_for_its_missing_font(self):
        self.scene("look.json", font="No Such Face")
        self.assertIn('look.json: the font "No Such Face"', self.refused("inspect", self.scene(style="look.json")))

    def test_the_figures_reopen_from_their_pngs(self):
        for name in ("chart", "rotation", "plane", "product", "steps", "logo"):
            self.skewlab("render", "builtin:" + name, "--scale", 0.5, "-o", "first.png", "--strict")
            self.assertEqual(largest_difference(self.render("first.png", "--scale", 0.5), self.image("first.png")), 0, name)


unittest.main()
