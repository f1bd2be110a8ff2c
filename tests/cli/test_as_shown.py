"""An export is what was shown, and what a scene says in vain gets a note."""

import re
import resource
import shutil
import subprocess
import unittest

from PIL import Image, ImageChops, ImageFilter, ImageSequence, ImageStat

from harness import DATA, ProgramTest, largest_difference

CASES = DATA / "cases"


class AsShown(ProgramTest):
    def frames(self, name):
        with Image.open(self.folder / name) as image:
            return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(image)]

    def test_a_bare_picture_is_whole_when_it_is_skewed(self):
        Image.new("RGB", (200, 100), "red").save(self.folder / "photo.png")
        self.assertEqual(self.render("photo.png").size, (200, 100))
        picture = self.render("photo.png", "--set", "photo.skewX=45", "--transparent")
        self.assertEqual(picture.size, (300, 100))
        self.assertAlmostEqual(ImageStat.Stat(picture.getchannel("A")).sum[0] / 255, 200 * 100, delta=20)
        self.skewlab("render", "out.png", "--transparent", "-o", "again.png")
        self.assertEqual(largest_difference(self.image("again.png"), picture), 0)

        self.assertEqual(self.render(DATA / "v1-additions/grow.json").size, (480, 240))

        explained = self.render(
            "photo.png", "--set", "photo.skewX=45", "--set", "photo.overlays=basis,matrix,angles,area,factors", "--transparent"
        )
        left, top, right, bottom = explained.getchannel("A").getbbox()
        self.assertTrue(left > 0 and top > 0 and right < explained.width and bottom < explained.height)

    def test_a_brief_colour_is_in_the_gif(self):
        self.skewlab("render", CASES / "gif-brief-colour.json", "-o", "a.gif")
        colours = [frame.getpixel((60, 40)) for frame, delay in self.frames("a.gif") for _ in range(delay // 10)]
        self.assertEqual((colours[100], colours[230]), ((0x20, 0x60, 0xD0), (255, 0, 0)))

    def test_a_gif_dithers_a_gradient_steadily_and_keeps_flat_colours_flat(self):
        ramp = Image.linear_gradient("L")
        Image.merge("RGB", (ramp, ramp.rotate(90), ramp.point(lambda v: 255 - v))).save(self.folder / "ramp.png")
        scene = self.scene(
            width=320,
            height=256,
            fps=4,
            entities=[
                {"image": "ramp.png"},
                {
                    "x": 270,
                    "width": 40,
                    "height": 40,
                    "color": "#123457",
                    "keys": {"y": [{"time": 0, "value": 0}, {"time": 1, "value": 200}]},
                },
            ],
        )
        self.skewlab("render", scene, "-o", "a.gif")
        [first, *_, last] = [frame for frame, _ in self.frames("a.gif")]
        box = (0, 0, 256, 256)
        soft = [picture.crop(box).filter(ImageFilter.BoxBlur(2)) for picture in (first, self.render(scene).convert("RGB"))]
        # Without dithering, 255 colours over this square are 4 off on average, and a blur takes little of that away.
        self.assertLess(max(ImageStat.Stat(ImageChops.difference(*soft)).mean), 1.5)
        self.assertEqual(largest_difference(first.crop(box), last.crop(box)), 0)
        self.assertEqual(first.crop((270, 0, 310, 40)).getcolors(), [(1600, (0x12, 0x34, 0x57))])

    def test_once_plays_once_and_the_gif_is_valid(self):
        for name, loop in (("a.gif", None), ("a.webp", 1)):
            self.skewlab("render", CASES / "gif-loop-once.json", "-o", name)
            with Image.open(self.folder / name) as image:
                self.assertEqual(image.info.get("loop"), loop)
        data = (self.folder / "a.gif").read_bytes()
        indices = [block[3] for block in re.findall(b"\x21\xf9\x04(....)\0", data, re.DOTALL) if block[0] & 1]
        self.assertLess(max(indices), 2 << (data[10] & 7))

    def test_once_ends_on_its_last_key(self):
        self.skewlab("render", CASES / "once-last-frame.json", "-o", "a.webp")
        self.assertEqual(largest_difference(self.frames("a.webp")[-1][0], self.render(CASES / "once-last-frame.json", "--time", 1)), 0)

    def test_a_rate_that_browsers_slow_and_an_animation_of_a_still_get_notes(self):
        self.assertIn("50 frames a second", self.skewlab("render", CASES / "gif-loop-once.json", "--fps", 120, "-o", "a.webp").stderr)
        self.assertEqual({delay for _, delay in self.frames("a.webp")}, {20})
        for name in ("a.gif", "a.mp4"):
            self.assertIn("one frame", self.skewlab("render", self.scene(width=16, height=16), "-o", name).stderr)

    def test_two_svgs_share_no_id(self):
        def ids(*arguments):
            self.skewlab("render", "builtin:shear", *arguments, "-o", "a.svg")
            return set(re.findall(' id="([^"]*)"', (self.folder / "a.svg").read_text()))

        self.assertEqual(ids(), ids())
        self.assertEqual(ids() & ids("--set", "jellyfish.image=builtin:tiger"), set())
        self.assertGreater(len(ids()), 2)

    def test_an_svg_holds_no_more_of_a_picture_than_it_needs(self):
        self.skewlab("render", "builtin:shear", "-o", "a.svg")
        self.assertLess((self.folder / "a.svg").stat().st_size, 80_000)
        exif = Image.Exif()
        exif[0x0112] = 6
        Image.merge("RGB", [Image.effect_noise((4000, 3000), 12)] * 3).save(self.folder / "tall.jpg", exif=exif.tobytes())
        self.skewlab("render", "tall.jpg", "-o", "a.svg")
        subprocess.run(["rsvg-convert", "-w", "30", "a.svg", "-o", "a.png"], cwd=self.folder, check=True)
        self.assertEqual(self.image("a.png").size, (30, 40))

    @unittest.skipUnless(shutil.which("chromium"), "it needs Chromium")
    def test_hard_edged_tiles_have_no_seam_in_a_browser(self):
        self.skewlab("render", CASES / "svg-hard-edge-tiles.json", "-o", "a.svg")
        subprocess.run(
            ["chromium", "--headless", "--no-sandbox", "--screenshot=a.png", "a.svg"], cwd=self.folder, check=True, capture_output=True
        )
        seam = (52, 22, 60, 56)
        self.assertLessEqual(
            largest_difference(self.image("a.png").crop(seam), self.render(CASES / "svg-hard-edge-tiles.json").crop(seam)), 3
        )

    def test_an_mp4_is_tagged_h264_or_an_error(self):
        self.skewlab("render", CASES / "gif-loop-once.json", "-o", "a.mp4")
        facts = subprocess.run(["ffprobe", "-show_streams", "a.mp4"], cwd=self.folder, check=True, capture_output=True, text=True).stdout
        for fact in ("codec_name=h264", "color_space=bt709", "color_primaries=bt709", "color_transfer=iec61966-2-1"):
            self.assertIn(fact, facts)
        (self.folder / "ffmpeg").write_text("#!/bin/sh\necho \"Unknown encoder 'libx264'\" >&2\nexit 1\n")
        (self.folder / "ffmpeg").chmod(0o755)
        self.assertIn(
            "no H.264 encoder", self.refused("render", CASES / "gif-loop-once.json", "-o", "b.mp4", env={"PATH": str(self.folder)})
        )

    def test_check_names_other_fonts(self):
        scene = self.scene(width=120, height=60, duration=0.1, entities=[{"id": "t", "text": "Hi"}])
        for name in ("a.png", "a.svg", "a.gif", "a.webp", "a.mp4"):
            self.skewlab("render", scene, "-o", name)
            changed = ["render", scene, "-o", name, "--check", "--set", "t.x=9"]
            self.assertNotIn("fonts", self.refused(*changed))
            (self.folder / name).write_bytes(re.sub(rb"fonts: Inter \d", b"fonts: Inter 9", (self.folder / name).read_bytes()))
            self.assertIn("The fonts differ", self.refused(*changed))

    def test_exact_has_no_tolerance(self):
        picture = self.render(self.scene(width=40, height=40, background="#102030"))
        picture.putpixel((3, 3), (0x11, 0x20, 0x30, 255))
        picture.save(self.folder / "out.png")
        self.skewlab("render", "scene.json", "-o", "out.png", "--check")
        self.assertIn("out of date", self.refused("render", "scene.json", "-o", "out.png", "--check", "--exact"))
        self.refused("render", "scene.json", "-o", "out.png", "--exact", status=2)

    def test_what_is_ignored_gets_a_note_with_its_line(self):
        (self.folder / "s.json").write_text("""{"entities": [
            {"id": "a", "turnY": 30},
            {"kind": "arrow", "count": 3},
            {"kind": "label", "x": 500, "y": 99, "text": "{a.foo} {a.x} {1, 2}"},
            {"id": "b", "keys": {"x": [{"time": 1, "value": 9},
               {"time": 0, "value": 0, "ease": "ease-in"}]}},
            {"id": "later", "fontSize": 9, "turnX": 5}, {"bold": true}],
          "slides": [{"set": {"later.text": "x", "later.kind": "card",
            "a.strokeWidth": 2, "a.batched": false}}]}""")
        notes = self.skewlab("render", "s.json", "-o", "a.svg").stderr
        for line, words in (
            (2, '"turnY" does nothing on a sprite'),
            (3, '"count" does nothing on an arrow'),
            (4, "{a.foo}"),
            (6, '"ease" does nothing on the first key'),
            (7, '"bold" does nothing without "text"'),
            (9, '"batched"'),
        ):
            self.assertRegex(notes, f"s.json:{line}: note: .*" + re.escape(words))
        self.assertNotIn("later", notes)
        self.skewlab("render", "s.json", "-o", "a.svg", "--strict", status=1)
        self.assertIn(
            "--set jellyfish.turnX", self.skewlab("inspect", "builtin:shear", "--set", "jellyfish.turnX=9", "--strict", status=1).stderr
        )

    def test_text_off_the_stage_fails_strict(self):
        scene = self.scene(width=100, height=50, entities=[{"id": "t", "text": "Far too long"}])
        self.assertIn('entity "t": its text runs off the stage', self.refused("render", scene, "-o", "a.svg", "--strict"))
        self.skewlab("render", scene, "-o", "a.svg", "--strict", "--set", "t.fontSize=12")

    def test_no_example_has_a_note(self):
        for name in re.findall(r"builtin:\S+", self.skewlab("examples").stdout):
            self.assertEqual(self.skewlab("inspect", name).stderr, "")

    def test_ten_thousand_grids_take_bounded_memory(self):
        scene = self.scene(
            entities=[{"x": i % 100 * 12, "y": i // 100 * 7, "width": 90, "height": 90, "overlays": ["grid"]} for i in range(10_000)]
        )
        self.assertIn("limit of 50,000 lines", self.skewlab("render", scene, "-o", "a.png", "--size", "320x180").stderr)
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 1_500_000)

    def test_a_huge_sprite_is_whole(self):
        halves = Image.new("RGB", (2, 1), "red")
        halves.putpixel((1, 0), (0, 0, 255))
        halves.save(self.folder / "halves.png")
        scene = self.scene(
            width=64,
            height=64,
            entities=[{"id": "e", "image": "halves.png", "x": 32, "y": 32, "placement": "anchor", "scaleX": 1e8, "scaleY": 1e8}],
        )
        for angle, anchor, colour in ((0, 0.1, (255, 0, 0, 255)), (170, 0.9, (0, 0, 255, 255))):
            picture = self.render(scene, "--set", f"e.angle={angle}", "--set", f"e.anchorX={anchor}")
            self.assertEqual(picture.getcolors(), [(64 * 64, colour)])
        edge = self.render(scene, "--set", "e.anchorX=0", "--transparent")
        self.assertEqual(edge.getchannel("A").getbbox(), (32, 0, 64, 64))


unittest.main()
