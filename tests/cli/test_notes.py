"""A number that is not what was asked for gets a note, and a message leads to the fix."""

import unittest

from harness import DATA, ProgramTest

CASES = DATA / "cases"


class Notes(ProgramTest):
    def notes(self, scene):
        return self.skewlab("render", scene, "-o", "out.svg").stderr

    def test_rounding_past_the_end_of_a_domain_is_forgiven(self):
        self.assertEqual(self.notes(CASES / "acos-drag.json"), "")
        self.assertIn("180.00° / 180.00°", (self.folder / "out.svg").read_text())
        scene = self.scene(entities=[{"id": "e", "x": "{asin(0 - 1 - 10^(0-15))}", "y": "{sqrt(0.3 - 0.1 - 0.2)}"}])
        self.assertEqual(self.inspect(scene, "--strict")["entities"]["e"]["world"][4:], [-90, 0])
        self.assertIn("no number", self.notes(self.scene(entities=[{"x": "{acos(1.001)}"}])))

    def test_a_talk_with_no_slide_chosen_and_nothing_shared(self):
        talk = self.scene(slides=[{"entities": [{"x": 1}]}])
        self.assertIn("Add --slide all", self.notes(talk))
        self.skewlab("render", talk, "-o", "out.pdf", "--slide", "all", "--strict")
        self.assertEqual(self.notes(self.scene(entities=[{"x": 1}], slides=[{}])), "")

    def test_text_in_an_svg_picture_that_no_font_has(self):
        (self.folder / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="99" height="40">'
                                              '<title>A</title><text y="30"> <tspan>Z</tspan></text></svg>')
        self.assertEqual(self.notes("logo.svg"), "")
        (self.folder / "fonts.conf").write_text("<fontconfig/>")
        self.env["FONTCONFIG_FILE"] = str(self.folder / "fonts.conf")
        self.assertIn('none has "Z"', self.notes("logo.svg"))

    def test_a_missing_value_is_not_called_a_missing_comma(self):
        (self.folder / "a.json").write_text('{ "entities": [ {"x": } ] }')
        self.assertIn("expected a value", self.refused("inspect", "a.json"))

    def test_a_link_past_a_limit(self):
        notes = self.notes(CASES / "link-clamped.json")
        for words in ('"x" comes to more than its limit', '"opacity" comes to more than its limit, 1,',
                      '"width" comes to less than its limit, 0,', 'the label on line 1: "1/0" comes to no number'):
            self.assertIn(words, notes)

    def test_flat_numbers_of_a_thing_in_3d(self):
        notes = self.notes(CASES / "det-in-3d.json")
        self.assertEqual(notes.count("flat picture"), 3, notes)
        self.assertIn('"cells": "4x4"', notes)
        flat = [{"id": "m", "transform": "rotate(9deg)"}, {"kind": "label", "x": 99, "y": 99, "text": "{m.det}"}]
        self.assertEqual(self.notes(self.scene(entities=flat)), "")

    def test_tex_between_dollars_among_words(self):
        notes = self.notes(CASES / "dollar-text.json")
        for form in ("\\(k = \\tan\\theta\\)", "\\(x_1^2\\)", "\\(A^{-1}\\)"):
            self.assertIn(form, notes)
        for prices in ("$5 or $6", "from $5-$6", "US$5, or 6$", "$HOME and $PATH"):
            self.assertEqual(self.notes(self.scene(entities=[{"text": prices}])), "")

    def test_messages_lead_to_the_fix(self):
        k = {"id": "k", "kind": "number", "value": 2}
        self.assertIn("{k * 2:2}", self.notes(self.scene(entities=[k, {"kind": "label", "x": 99, "y": 99, "text": "{k * 2}"}])))
        in_range = self.refused("inspect", self.scene(entities=[k, {"kind": "plane", "range": [0, 0, "{k.value}", 1]}]))
        self.assertIn("takes no links", in_range)
        self.assertNotIn("path", in_range)
        self.assertIn('Did you mean "angle"?', self.refused("inspect", self.scene(entities=[{"rotation": 3}])))
        self.assertLess(len(self.refused("inspect", self.scene(entities=[{"qqqqqq": 3}]))), 200)
        for line in ({"d": "M0 0L50 50"}, {"d": "M0 0H9M0 5H9"}, {"points": [[0, 0], [1, 1], [5, 5]]}):
            self.assertIn('without "stroke"', self.notes(self.scene(entities=[{"kind": "path", "color": "red", **line}])))
        self.assertEqual(self.notes(self.scene(entities=[{"kind": "path", "color": "red", "d": "M0 0H9V9"}])), "")

    def test_slips_in_a_plot(self):
        def plot(function):
            return self.scene(entities=[{"kind": "plane", "x": 600, "y": 400, "children": [{"kind": "plot", "function": function}]}])

        for function, advice in (("2x", "2 * x"), ("y = x", "after the ="), ("x**2", "x^2"), ("x²", "x^2"), ("|x|", "abs(x)"),
                                 ("e^x", "exp(x)"), ("x * {k.value}", "no braces"), ("sinh(x)", "Use sin, cos")):
            self.assertIn(advice, self.refused("inspect", plot(function)).replace('"', ""))
        self.assertIn("sin(x * 180 / pi)", self.notes(plot("2 * sin( x )")))
        self.assertEqual(self.notes(plot("sin(90 * x) + atan(x) / 90")), "")
        self.assertIn("in no plane", self.notes(self.scene(entities=[{"kind": "plot", "function": "x^2"}])))


if __name__ == "__main__":
    unittest.main()
