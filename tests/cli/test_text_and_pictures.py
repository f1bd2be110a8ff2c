"""Any text and any picture, in PNG, SVG and PDF. Poppler reads the PDFs, and librsvg the SVGs."""

import shutil
import subprocess
import unittest

from PIL import Image, ImageChops, ImageFilter, ImageStat

from harness import DATA, ProgramTest, largest_difference

CASES = DATA / "cases"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="64" height="64">{}</svg>'


def mean_difference(a, b):
    soft = [picture.convert("RGB").filter(ImageFilter.BoxBlur(1)) for picture in (a, b)]
    return max(ImageStat.Stat(ImageChops.difference(*soft)).mean)


class Reading(ProgramTest):
    def tool(self, *words):
        return subprocess.run(words, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def font_file(self, name="own.ttf"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(self.tool("fc-match", "--format=%{file}", "Noto Serif:regular"), self.folder / name)
        return name

    def without_fonts(self):
        (self.folder / "fonts.conf").write_text(
            f"<fontconfig><dir>{self.folder}/none</dir><cachedir>{self.folder}/cache</cachedir></fontconfig>"
        )
        return {"FONTCONFIG_FILE": str(self.folder / "fonts.conf")}


class Text(Reading):
    def test_every_script_has_its_glyphs(self):
        self.assertNotIn("lack", self.skewlab("render", CASES / "text-scripts.json", "-o", "a.png").stderr)
        emoji = self.image("a.png").crop((120, 330, 300, 380)).convert("HSV").getchannel("S")
        self.assertGreater(ImageStat.Stat(emoji).mean[0], 60)

    def test_both_spellings_of_accents_are_the_same_picture(self):
        picture = self.render(CASES / "text-nfd.json")
        self.assertEqual(largest_difference(picture.crop((0, 10, 1200, 70)), picture.crop((0, 74, 1200, 134))), 0)

    def test_a_long_address_breaks(self):
        self.skewlab("render", CASES / "caption-long-url.json", "-o", "a.png", "--strict")
        self.assertEqual(len(self.image("a.png").crop((688, 0, 700, 200)).getcolors()), 1)

    def test_a_missing_character_is_noted_for_the_picture_that_shows_it(self):
        def notes(time):
            return self.skewlab(
                "render", CASES / "text-keyed-missing.json", "--time", time, "--no-scene", "-o", "a.png", env=self.without_fonts()
            ).stderr

        self.assertIn('entity "t": the fonts lack U+C548, U+B155, U+1F389', notes(1.5))
        self.assertEqual(notes(0.5), "")

    def test_a_png_carries_what_it_needs_of_its_fonts(self):
        self.font_file("look/own.ttf")
        self.scene("look/style.json", font="own.ttf")
        scene = self.scene(
            width=500,
            height=220,
            style="look/style.json",
            title="Fine 각",
            entities=[{"y": 70, "text": "AV office تحويل 🎉 रूपांतरण"}, {"y": 120, "text": "Bold 12", "font": "Noto Sans", "bold": True}],
        )
        for embed in ("all", "shown"):
            picture = self.render(scene, "--embed", embed)
            self.assertLess((self.folder / "out.png").stat().st_size, 150_000)
            self.skewlab("render", "out.png", "-o", "again.png", "--strict", env=self.without_fonts())
            self.assertEqual(largest_difference(self.image("again.png"), picture), 0)
        self.assertGreater(
            largest_difference(
                self.render(self.scene(width=500, height=220, title="Fine 각")).crop((0, 0, 500, 60)), picture.crop((0, 0, 500, 60))
            ),
            100,
        )

    def test_code_is_monospaced_with_an_ascii_minus(self):
        scene = self.scene(
            entities=[{"id": k, "text": k * 5, "font": "code", "placement": "anchor"} for k in "iW"]
            + [{"id": "l", "kind": "label", "font": "code", "x": 300, "y": 99, "text": "x={l.angle:0}", "angle": -5}]
        )
        entities = self.inspect(scene)["entities"]
        self.assertEqual(entities["i"]["world"], entities["W"]["world"])
        self.skewlab("render", scene, "-o", "a.svg")
        self.assertIn('aria-label="x=-5"', (self.folder / "a.svg").read_text())

    def test_a_missing_or_broken_font_is_an_error_that_names_it(self):
        whole = (self.folder / self.font_file()).read_bytes()
        for name, data in (
            ("short.ttf", whole[:9000]),
            ("words.ttf", b"hello"),
            ("web.woff2", b"wOF2" + whole),
            ("blank.ttf", whole[:4] + bytes(99)),
        ):
            (self.folder / name).write_bytes(data)
        for font, words in (
            ("gone.ttf", "no such file"),
            ("Noto Serf", 'Did you mean "Noto Serif"'),
            ("short.ttf", "cut short"),
            ("words.ttf", "not a font"),
            ("web.woff2", "WOFF"),
            ("blank.ttf", "damaged"),
        ):
            message = self.refused("render", self.scene(entities=[{"id": "t", "text": "a", "font": font}]), "-o", "a.png")
            self.assertRegex(message, rf'scene.json:\d+: entity "t": .*{font}')
            self.assertIn(words, message)


class Pictures(Reading):
    def test_colours_are_what_chromium_shows(self):
        self.assertEqual(self.render(CASES / "p3-cicp.png").getpixel((2, 2)), (254, 58, 48, 255))
        self.assertEqual(self.render(CASES / "linear-srgb-profile.png").getpixel((2, 2)), (128, 128, 128, 255))

    def test_avif_loads_and_an_icon_is_refused_by_name(self):
        self.tool("ffmpeg", "-i", CASES / "photo.avif", "theirs.png")
        self.assertLess(mean_difference(self.render(CASES / "photo.avif"), self.image("theirs.png")), 4)
        self.assertIn("ICO", self.refused("inspect", CASES / "favicon.ico"))

    def test_an_svg_is_sharp_and_true_at_ten_times_under_a_skew(self):
        ramp = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
        (self.folder / "ramp.svg").write_text(SVG.format(ramp + '<rect x="8" y="8" width="48" height="48" fill="url(#g)"/>'))
        scene = self.scene(
            width=1300, height=640, background="#fff", entities=[{"image": "ramp.svg", "width": 640, "skewX": 45, "anchorY": 0}]
        )
        picture = self.render(scene)
        # The left edge crosses row 300 at x = 380.5.
        self.assertEqual(picture.getpixel((379, 300)), (255, 255, 255, 255))
        self.assertLess(largest_difference(picture.crop((382, 300, 383, 301)), Image.new("RGB", (1, 1), "red")), 3)
        self.skewlab("render", scene, "-o", "a.svg")
        self.skewlab("render", scene, "-o", "a.pdf")
        self.assertNotIn("<image", (self.folder / "a.svg").read_text())
        self.assertEqual(len(self.tool("pdfimages", "-list", "a.pdf").splitlines()), 2)
        self.tool("rsvg-convert", "a.svg", "-o", "svg.png")
        self.assertLess(mean_difference(picture, self.image("svg.png")), 0.5)

    def test_an_svg_reads_no_other_file_and_passes_on_no_script(self):
        Image.new("RGB", (64, 64), "red").save(self.folder / "secret.png")
        pictures = "".join(
            f'<image width="64" height="64" xlink:href="{name}"/>' for name in ("secret.png", self.folder.as_uri() + "/secret.png")
        )
        (self.folder / "nosy.svg").write_text(SVG.format(pictures + "<script>alert(1)</script>"))
        self.assertIn('refers to "secret.png"', self.skewlab("render", "nosy.svg", "-o", "a.svg").stderr)
        self.assertNotRegex((self.folder / "a.svg").read_text(), "script|secret")
        self.assertIsNone(self.render("nosy.svg", "--transparent").getchannel("A").getbbox())

    def test_a_broken_or_oversized_svg_is_an_error(self):
        for text, words in ((SVG.format("<g>"), "SVG file is damaged"), (SVG.format(" " * (33 << 20)), "32 MiB")):
            (self.folder / "bad.svg").write_text(text)
            self.assertRegex(self.refused("inspect", "bad.svg"), "bad.svg: .*" + words)

    def test_a_crop_is_the_natural_size_and_nothing_bleeds_in(self):
        sheet = Image.new("RGB", (12, 4), "red")
        sheet.paste((0, 0, 255), (4, 0, 8, 4))
        sheet.save(self.folder / "sheet.png")
        scene = self.scene(
            width=40,
            height=40,
            entities=[
                {
                    "id": "e",
                    "image": "sheet.png",
                    "anchorX": 0,
                    "anchorY": 0,
                    "scaleX": 10,
                    "scaleY": 10,
                    "keys": {"crop": [{"time": 0, "value": [4, 0, 4, 4]}, {"time": 1, "value": [8, 0, 4, 4]}]},
                }
            ],
        )
        for time, colour in ((0.9, (0, 0, 255, 255)), (1, (255, 0, 0, 255))):
            self.assertEqual(self.render(scene, "--time", time, "--embed", "shown").getcolors(), [(1600, colour)])
        self.assertIn("12 × 4", self.refused("inspect", scene, "--set", "e.crop=10,0,4,4"))
        self.skewlab("render", "out.png", "-o", "again.png", "--strict")


class Pdf(Reading):
    def test_its_text_can_be_found_and_its_fonts_are_subsets(self):
        words = "Office (a) \\ ) Tj 12.5 ℝ² 線形 선형"
        self.skewlab("render", self.scene(width=640, height=360, title="A title", entities=[{"y": 150, "text": words}]), "-o", "a.pdf")
        self.assertEqual(self.tool("pdftotext", "a.pdf", "-").split(), ["A", "title", *words.split()])
        self.assertRegex(self.tool("pdfinfo", "a.pdf"), r"Pages: +1\n(.*\n)*Page size: +640 x 360 pts")
        fonts = self.tool("pdffonts", "a.pdf").splitlines()[2:]
        self.assertGreater(len(fonts), 3)
        self.assertEqual({tuple(line.split()[-5:-2]) for line in fonts}, {("yes", "yes", "yes")})
        self.assertLess((self.folder / "a.pdf").stat().st_size, 100_000)

    def test_it_looks_like_the_png(self):
        for scene in ("builtin:playground", "builtin:shadow", "builtin:slam", DATA / "v1-additions/text-and-pictures.json"):
            self.skewlab("render", scene, "-o", "a.pdf")
            self.tool("pdftocairo", "-png", "-r", "72", "-singlefile", "a.pdf", "pdf")
            self.assertLess(mean_difference(self.render(scene), self.image("pdf.png")), 1, scene)

    def test_it_keeps_transparency(self):
        self.skewlab(
            "render",
            self.scene(width=20, height=10, entities=[{"width": 10, "height": 10, "color": "#ff000080"}]),
            "--transparent",
            "-o",
            "a.pdf",
        )
        self.tool("pdftocairo", "-png", "-transp", "-r", "72", "-singlefile", "a.pdf", "pdf")
        self.assertEqual([self.image("pdf.png").getpixel((x, 5))[3] for x in (5, 15)], [128, 0])

    def test_the_same_input_gives_the_same_bytes_and_check_sees_a_change(self):
        sample = DATA / "v1-additions/text-and-pictures.json"
        self.skewlab("render", sample, "-o", "alone.pdf")
        self.skewlab("render", "builtin:shear", sample, "-o", "{name}.pdf")
        self.assertEqual((self.folder / "alone.pdf").read_bytes(), (self.folder / "text-and-pictures.pdf").read_bytes())
        self.skewlab("render", sample, "-o", "alone.pdf", "--check")
        self.assertIn("the picture has changed", self.refused("render", sample, "-o", "alone.pdf", "--check", "--set", "logo.skewX=24"))


unittest.main()
