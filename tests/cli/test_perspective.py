"""Chains and perspective from the command line: inspect, convert, and the pictures in each format."""

import json
import math
import subprocess
import unittest

from PIL import Image, ImageChops, ImageStat

from harness import DATA, ProgramTest, largest_difference

CLEAR = {"background": "transparent"}


def card(**keys):
    return {"id": "card", "x": 100, "y": 100, "width": 200, "height": 200, **keys}


def crossing(color):
    leaves = [{"width": 200, "height": height, "y": 100 - height / 2, "color": fill, "transform": f"rotateY({turn}deg)"}
              for height, fill, turn in ((200, color, 40), (60, "#0000ff", -40))]
    return [card(perspective=500, children=[{"preserve3d": True, "children": leaves}])]


class Perspective(ProgramTest):
    def test_inspect_gives_corners_and_sixteen_numbers(self):
        scene = self.scene(entities=[card(transform="rotateY(60deg)"), card(id="near", transform="perspective(50px) rotateY(90deg)")])
        flat, near = self.inspect(scene)["entities"].values()
        self.assertEqual(flat["world"], [0.5, 0, 0, 1, 150, 100])
        self.assertEqual(flat["corners"], [[150, 100], [250, 100], [250, 300], [150, 300]])
        self.assertAlmostEqual(flat["matrix3d"][2], -math.sqrt(0.75))
        self.assertEqual((near["local"], near["world"], near["corners"][0], near["corners"][3]), (None,) * 4)
        self.assertAlmostEqual(near["corners"][1][1], 200 - 100 / 3)

    def test_a_picture_is_perspective_correct_with_smooth_edges(self):
        halves = Image.new("RGB", (200, 200), "red")
        halves.paste("blue", (50, 0, 200, 200))
        halves.save(self.folder / "halves.png")
        turned = card(image="halves.png", transform="perspective(300px) rotateY(60deg)")
        picture = self.render(self.scene(width=400, height=400, **CLEAR, entities=[turned]))

        def seen(x):
            return 200 + x * 0.5 * 300 / (300 + x * math.sqrt(0.75))

        row = [picture.getpixel((x, 200)) for x in range(400)]
        self.assertAlmostEqual(sum(r * a for r, _, _, a in row) / 255**2, seen(-50) - seen(-100), delta=0.15)
        heights = [200 * 300 / (300 + side * 100 * math.sqrt(0.75)) for side in (-1, 1)]
        area = (seen(100) - seen(-100)) * sum(heights) / 2
        self.assertAlmostEqual(ImageStat.Stat(picture.getchannel("A")).sum[0] / 255, area, delta=3)
        self.assertGreater(len(set(picture.getchannel("A").getdata())), 50)

    def test_a_fine_pattern_goes_grey_in_the_distance_and_is_cut_at_the_eye(self):
        checks = Image.new("L", (1000, 1000))
        checks.putdata([255 * ((x // 2 + y // 2) % 2) for y in range(1000) for x in range(1000)])
        checks.save(self.folder / "checks.png")
        floor = {"image": "checks.png", "x": -800, "y": -800, "width": 2000,
                 "transform": "perspective(200px) translateY(100px) rotateX(90deg)"}
        picture = self.render(self.scene(width=400, height=400, **CLEAR, entities=[floor]))
        low, high = picture.crop((150, 220, 250, 235)).getchannel("R").getextrema()
        self.assertTrue(112 < low <= high < 143, (low, high))  # Averaging each pixel exactly would leave 102 to 153.
        self.assertEqual(picture.crop((0, 0, 400, 215)).getchannel("A").getextrema(), (0, 0))
        self.assertEqual(picture.crop((0, 390, 400, 400)).getchannel("A").getextrema(), (255, 255))

    def test_planes_that_cross_hide_each_other_with_no_seam(self):
        for color, alpha in (("#ff0000", 255), ("#ff000080", 128)):
            picture = self.render(self.scene(width=400, height=400, **CLEAR, entities=crossing(color)), "--set", "card.x=100.4")
            self.assertEqual(picture.getpixel((230, 200)), (0, 0, 255, 255))
            self.assertEqual(picture.getpixel((170, 200))[0], alpha)
            for x in range(190, 210):
                self.assertAlmostEqual(picture.getpixel((x, 130))[3], alpha, delta=1)

    def test_svg_and_pdf_show_what_the_png_does(self):
        scene = self.scene(width=400, height=400, theme="light", entities=[
            *crossing("#ff000080"),
            {"image": "builtin:tiger", "x": 20, "y": 20, "cornerRadius": 20, "transform": "perspective(200px) rotateX(40deg)"},
            {"text": "Words", "fontSize": 70, "x": 150, "y": 300, "transform": "perspective(200px) rotateY(30deg)"}])
        wanted = self.render(scene).convert("RGB")
        self.skewlab("render", scene, "-o", "out.svg")
        self.skewlab("render", scene, "-o", "out.pdf")
        subprocess.run(["rsvg-convert", "out.svg", "-o", "svg.png"], cwd=self.folder, check=True)
        subprocess.run(["pdftoppm", "-png", "-r", "288", "-singlefile", "out.pdf", "pdf"], cwd=self.folder, check=True)
        for drawn in (self.image("svg.png"), self.image("pdf.png").reduce(4)):
            self.assertLess(max(ImageStat.Stat(ImageChops.difference(drawn.convert("RGB"), wanted)).mean), 1)
        self.assertIn("<path", (self.folder / "out.svg").read_text())

    def test_the_sample_reopens_from_its_png_between_keys(self):
        first = self.render(DATA / "v1-additions" / "chains.json", "--time", 0.4, "--embed", "shown", "--strict")
        self.skewlab("render", "out.png", "-o", "again.png")
        self.assertEqual(largest_difference(first, self.image("again.png")), 0)

    def test_the_pinned_picture_lands_on_its_points(self):
        corners = self.inspect("builtin:corners", "--set", "r.x=900", "--set", "p.y=40")["entities"]["picture"]["corners"]
        for found, wanted in zip(corners, ([220, 40], [570, 235], [900, 470], [170, 540]), strict=True):
            self.assertLess(math.dist(found, wanted), 1e-9)

    def test_convert_keeps_a_perspective_or_says_that_it_cannot(self):
        def convert(source, target, text, *flags):
            return self.skewlab("convert", "--from", source, "--to", target, text, *flags).stdout.strip()

        css = "transform: perspective(500px) rotateY(90deg);\ntransform-origin: 0px 0px;"
        cells = [0, 0, -1, 0.002, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1]
        self.assertEqual(convert("css", "css", css), css)
        self.assertEqual(json.loads(convert("css", "matrix", css)), cells)
        self.assertEqual(json.loads(convert("css", "skewlab", css)),
                         {"anchorX": 0, "anchorY": 0, "transform": "perspective(500px) rotateY(90deg)"})
        rows = json.dumps([cells[i::4] for i in range(4)])
        for text in (json.dumps(cells), rows, f"glm::mat4 m({', '.join(map(str, cells))});"):
            self.assertIn("matrix3d(0, 0, -1, 0.002, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1)", convert("matrix", "css", text))
        self.assertIn("matrix3d(1, 0, 0, 0.5, 0, 1, 0, 0, 0, 0, 1, 0, 7, 0, 0, 1)", convert("matrix", "css", "[[1,0,7],[0,1,0],[0.5,0,1]]"))
        self.assertIn("PixiJS cannot express. Convert it to skewlab, matrix or css",
                      self.refused("convert", "--from", "css", "--to", "pixi", css))
        self.assertFalse(json.loads(convert("css", "matrix", "perspective(9px) rotateX(1deg)", "--json"))["exact"])


if __name__ == "__main__":
    unittest.main()
