"""What an export gives a web page: --embed live, alt, narrow, --theme auto, --playground and --quality."""

import base64
import json
import subprocess
import unittest
import zlib

from PIL import Image, ImageChops, ImageStat

from harness import ProgramTest, carried, largest_difference

BOX = {"id": "box", "color": "red", "x": 10, "y": 10, "width": 50, "height": 50}


class Live(ProgramTest):
    def options(self, *arguments):
        self.skewlab("render", *arguments, "--embed", "live", "-o", "live.png")
        return json.loads(carried(self.folder / "live.png")["|page.json"])

    def test_a_live_png_is_the_same_picture_and_opens_again(self):
        options = self.options("builtin:plane")
        self.assertEqual((options["sliders"], options["timed"], options["stage"]), (1, True, [0, 0, 1280, 720]))
        self.assertEqual(largest_difference(self.image("live.png"), self.render("builtin:plane")), 0)
        self.assertEqual(self.inspect("live.png")["entities"], self.inspect("builtin:plane")["entities"])

    def test_check_sees_a_change_that_the_picture_does_not_show(self):
        self.options(self.scene(entities=[BOX]))
        check = ("render", "scene.json", "--embed", "live", "-o", "live.png", "--check")
        self.skewlab(*check)
        self.scene(entities=[BOX], narrow={"width": 300})
        self.assertIn("its scene or its options have changed", self.refused(*check))

    def test_flags_that_do_not_fit_are_refused(self):
        for flags, words in [(("-o", "a.svg", "--embed", "live"), "is for a .png"), (("-o", "a.png", "--theme", "auto"), "--theme both"),
                             (("-o", "a.png", "--quality", 80), "is for .webp"), (("-o", "a.png", "--playground", "/p/"), "--embed live"),
                             (("-o", "a.html", "--playground", "javascript:alert(1)"), "https://")]:
            self.assertIn(words, self.refused("render", "builtin:shear", *flags, status=2))

    def test_small_text_is_noted_until_the_narrow_layout_mends_it(self):
        label = {"id": "words", "kind": "label", "text": "Small", "fontSize": 20, "x": 200, "y": 50}
        live = ("--embed", "live", "-o", "a.png")
        # 20 × 375 / 1280.
        self.assertIn('"Small" would be 5.9 px', self.skewlab("render", self.scene(entities=[label]), *live).stderr)
        self.skewlab("render", self.scene(entities=[label], narrow={"width": 800}), *live, "--strict")
        self.skewlab("render", self.scene(entities=[label]), "-o", "a.png", "--strict")
        cut = self.scene(entities=[label], narrow={"width": 400, "set": {"words.x": 399}})
        self.assertRegex(self.skewlab("render", cut, *live).stderr, 'in "narrow", .*runs off')

    def test_the_examples_with_panels_suit_a_phone(self):
        names = "product plane rotation corners order anchor mirror two-skews three-shears perspective box chart engines flip chain"
        names += " basis reflection picking svd arm bilinear tangent volume turns gimbal slerp camera"
        self.skewlab("render", *("builtin:" + name for name in names.split()), "--embed", "live", "-o", "{name}.png", "--strict")

    def test_a_fault_in_narrow_names_its_line(self):
        name = self.scene(entities=[BOX], narrow={"set": {"bax.x": 1}})
        self.assertRegex(self.refused("inspect", name), r'scene.json:\d+: narrow: nothing has the id "bax". Did you mean "box"')

    def test_alt_or_else_the_headings_describe_the_picture(self):
        headings = {"title": "Turn by \\(\\theta\\)", "caption": "It is {box.x:0} <px>."}
        self.assertEqual(self.options(self.scene(entities=[BOX], **headings))["alt"], "Turn by θ. It is 10 <px>.")
        name = self.scene(entities=[BOX], alt="A red <square> & more", **headings)
        for extension in ("svg", "pdf"):
            self.skewlab("render", name, "-o", f"a.{extension}")
        self.assertIn("<desc>A red &lt;square&gt; &amp; more</desc>", (self.folder / "a.svg").read_text())
        self.assertIn("A red <square> & more", subprocess.check_output(["pdfinfo", self.folder / "a.pdf"], text=True))

    def test_an_svg_in_both_themes_holds_its_pictures_once(self):
        for theme in ("auto", "light"):
            self.skewlab("render", "builtin:order", "--theme", theme, "-o", "{theme}.svg")
            subprocess.run(["rsvg-convert", f"{theme}.svg", "-o", f"{theme}.png"], cwd=self.folder, check=True)
        self.assertEqual(largest_difference(self.image("auto.png"), self.image("light.png")), 0)
        self.assertEqual((self.folder / "auto.svg").read_text().count("data:image"), 1)

    def test_the_link_to_the_playground_is_the_scene_deflated(self):
        address, fragment = self.options(self.scene(entities=[BOX]), "--playground", "/play/")["playground"].split("#scene=")
        scene = json.loads(zlib.decompress(base64.urlsafe_b64decode(fragment + "=="), -15))
        self.assertEqual((address, scene["entities"][0]["width"]), ("/play/", 50))

        Image.effect_noise((300, 300), 60).save(self.folder / "noise.png")
        result = self.skewlab("render", "noise.png", "--playground", "/play/", "--embed", "live", "-o", "a.png")
        self.assertIn("Its pictures and fonts make the link too long", result.stderr)

    def test_lossy_webp_is_smaller_and_near(self):
        for flags in (("--time", 0, "--transparent"), ("--fps", 2)):
            exports = {"whole.webp": (), "lossy.webp": ("--quality", 80)}
            for name, quality in exports.items():
                self.skewlab("render", "builtin:order", "--scale", 0.5, *flags, *quality, "-o", name)
            whole, lossy = ((self.folder / name).stat().st_size for name in exports)
            self.assertLess(lossy, whole * 0.7)
            seen = [Image.alpha_composite(Image.new("RGBA", (640, 360), "gray"), self.image(name)) for name in exports]
            self.assertLess(max(ImageStat.Stat(ImageChops.difference(*seen)).mean), 2)
            self.skewlab("render", "builtin:order", "--scale", 0.5, *flags, "--quality", 80, "-o", "lossy.webp", "--check")

    def test_a_moving_grid_is_light_and_leaves_no_trail(self):
        keys = {"skewX": [{"time": 0, "value": 0}, {"time": 1, "value": 45}]}
        panel = {"x": 150, "y": 40, "width": 200, "height": 150, "color": "#1b1e24"}
        plane = {"kind": "plane", "x": 200, "y": 150, "unit": 45, "children": [{"overlays": ["grid", "basis"], "keys": keys}]}
        scene = self.scene(width=400, height=300, background="#15171c", entities=[panel, plane])
        self.skewlab("render", scene, "--quality", 80, "-o", "light.webp")
        self.skewlab("render", scene, "-o", "whole.webp")
        self.assertLess((self.folder / "light.webp").stat().st_size, 0.6 * (self.folder / "whole.webp").stat().st_size)
        exact = self.render(scene, "--time", 0.96)

        def last_frame(name):
            with Image.open(self.folder / name) as image:
                image.seek(image.n_frames - 1)
                return image.convert("RGBA")

        self.assertEqual(last_frame("whole.webp").tobytes(), exact.tobytes())
        light = last_frame("light.webp")
        # 2.5 of 255 is 40 dB.
        self.assertLess(max(ImageStat.Stat(ImageChops.difference(light, exact)).rms), 2.5)
        # The two flat colours are nearly alike, and lines have passed over both.
        flat = {(0x15, 0x17, 0x1C, 255), (0x1B, 0x1E, 0x24, 255)}
        self.assertEqual({(a, b) for a, b in zip(exact.getdata(), light.getdata(), strict=True) if a in flat and a != b}, set())

    def test_lossy_webp_leaves_no_bands_in_a_gradient(self):
        ramp = Image.linear_gradient("L").resize((60, 60)).point(lambda level: 100 + level // 4)
        Image.merge("RGB", (ramp, ramp.rotate(90), ramp)).save(self.folder / "ramp.png")
        scene = self.scene(width=400, height=300, entities=[{"image": "ramp.png", "x": 100, "y": 100}])
        self.skewlab("render", scene, "--quality", 80, "-o", "a.webp")
        inside = (104, 104, 156, 156)
        self.assertLess(max(ImageStat.Stat(ImageChops.difference(self.image("a.webp"), self.render(scene)).crop(inside)).rms), 2.5)

    def test_full_width_digits_are_numbers(self):
        self.assertEqual(self.inspect(self.scene(entities=[BOX]), "--set", "box.x=－４５．５")["entities"]["box"]["world"][4], -45.5)


unittest.main()
