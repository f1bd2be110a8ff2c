"""Shapes, against librsvg's drawing of SVG: of what is written here by hand, and of our own export."""

import subprocess
import unittest

from PIL import ImageChops, ImageStat

from harness import ProgramTest

STAR = "M100 10 153 172 15 72H185L47 172Z"
CURVES = "M20 100C20 10 90 10 100 100S180 190 180 100Q150 20 120 60T60 150a30 20 25 1 1-30-20z"
PEN = {"stroke": "#00f", "strokeWidth": 8}
SVG_PEN = 'stroke="#00f" stroke-width="8"'
BOX = {"x": 20, "y": 50, "width": 160, "height": 100}
PAIRS = [
    ({"kind": "path", "d": STAR, "color": "red"}, f'<path d="{STAR}" fill="red"/>'),
    ({"kind": "path", "d": STAR, "color": "red", "fillRule": "evenodd"}, f'<path d="{STAR}" fill="red" fill-rule="evenodd"/>'),
    ({"kind": "path", "d": CURVES, "color": "gold", **PEN}, f'<path d="{CURVES}" fill="gold" {SVG_PEN}/>'),
    ({"kind": "path", "d": STAR, **PEN, "stroke": "#0000ff80"}, f'<path d="{STAR}" {SVG_PEN} stroke-opacity=".502"/>'),
    ({"kind": "path", "d": STAR, **PEN, "dash": [17, 6]}, f'<path d="{STAR}" {SVG_PEN} stroke-dasharray="17 6"/>'),
    ({"kind": "ellipse", **BOX, "color": "gold", **PEN}, f'<ellipse cx="100" cy="100" rx="80" ry="50" fill="gold" {SVG_PEN}/>'),
    (
        {"kind": "ellipse", **BOX, "startAngle": 90, "endAngle": 360, "color": "red"},
        '<path d="M100 100v50a80 50 0 1 1 80-50z" fill="red"/>',
    ),
    ({**BOX, "cornerRadius": 30, "color": "gold", **PEN}, f'<rect x="20" y="50" width="160" height="100" rx="30" fill="gold" {SVG_PEN}/>'),
    ({"kind": "path", "points": [[20, 20], [90, 20], [90, 90]], "skewX": 45, **PEN}, f'<path d="M40 20h70l70 70" {SVG_PEN}/>'),
    (
        {"kind": "path", "d": "M9 20H50V90", "scaleX": 3, "strokeScales": True, **PEN},
        f'<path d="M9 20H50V90" transform="scale(3 1)" {SVG_PEN}/>',
    ),
    (
        {"kind": "path", "d": "M20 180H180V20H20Z", **PEN, "dash": [20, 9]},
        f'<path d="M20 180H180V20H20Z" {SVG_PEN} stroke-dasharray="20 9"/>',
    ),
    ({"kind": "point", "x": 50, "y": 60, "radius": 30, "color": "red"}, '<circle cx="50" cy="60" r="30" fill="red"/>'),
]


class Shapes(ProgramTest):
    def drawn_by(self, *command):
        subprocess.run(command, cwd=self.folder, check=True)
        return self.image("other.png")

    def librsvg(self, name):
        return self.drawn_by("rsvg-convert", "-o", "other.png", name)

    def poppler(self, name):
        return self.drawn_by("pdftocairo", "-png", "-singlefile", "-r", "216", name, "other").reduce(3)

    def assert_alike(self, ours, theirs, what, most=64, mean=0.3):
        """An edge that is a quarter of a pixel out differs by 64."""
        difference = ImageChops.difference(ours.convert("RGB"), theirs.convert("RGB"))
        self.assertLess(max(high for _, high in difference.getextrema()), most, what)
        self.assertLess(max(ImageStat.Stat(difference).mean), mean, what)

    def test_each_shape_is_as_librsvg_draws_it(self):
        for entity, element in PAIRS:
            start = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" fill="none"><path d="M0 0h200v200H0" fill="#fff"/>'
            (self.folder / "hand.svg").write_text(f"{start}{element}</svg>")
            scene = self.scene(width=200, height=200, background="#fff", entities=[entity])
            expected = self.librsvg("hand.svg")
            self.assert_alike(self.render(scene), expected, element)
            self.skewlab("render", scene, "-o", "ours.svg")
            self.assert_alike(self.librsvg("ours.svg"), expected, element)
            self.skewlab("render", scene, "-o", "ours.pdf")
            self.assert_alike(self.poppler("ours.pdf"), expected, element)

    def test_the_six_figures_are_the_same_as_png_svg_and_pdf(self):
        for name in ("chart", "rotation", "plane", "product", "steps", "logo"):
            ours = self.render("builtin:" + name).reduce(4)
            for extension in ("svg", "pdf"):
                self.skewlab("render", "builtin:" + name, "-o", "ours." + extension)
            self.assert_alike(ours, self.librsvg("ours.svg").reduce(4), name, most=40, mean=0.5)
            self.assert_alike(ours, self.poppler("ours.pdf").reduce(4), name, most=40, mean=0.5)

    def test_an_arrow_may_point_up_and_left(self):
        arrow = {"kind": "arrow", "x": 90, "y": 90, "width": -60, "height": -80, "color": "red"}
        left, top, right, bottom = self.render(self.scene(width=200, height=200, entities=[arrow]), "--transparent").getbbox()
        self.assertLessEqual(max(abs(left - 30), abs(top - 10), abs(right - 92), abs(bottom - 92)), 2)

    def test_a_transparent_export_has_no_plates(self):
        box = {"x": 600, "y": 300, "width": 100, "height": 100, "skewX": 20, "overlays": ["grid", "basis", "matrix"]}
        alpha = self.render(self.scene(entities=[box]), "--transparent").getchannel("A")
        # Ink is thin, so a block of 12 by 12 pixels that is nearly opaque is a plate.
        self.assertLess(alpha.reduce(12).getextrema()[1], 200)

    def test_a_ghost_lies_under_later_entities(self):
        turned = {"x": 50, "y": 50, "width": 100, "height": 100, "angle": 45, "color": "red", "overlays": ["ghost"]}
        picture = self.render(self.scene(width=200, height=200, entities=[turned, {"width": 70, "height": 70, "color": "#00f"}]))
        self.assertEqual(picture.crop((0, 0, 70, 70)).getcolors(), [(4900, (0, 0, 255, 255))])


unittest.main()
