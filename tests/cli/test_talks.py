"""A whole talk in one file."""

import shutil
import subprocess
import unittest

from PIL import Image, ImageSequence

from harness import DATA, ProgramTest

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def square(name, color, x=0, **keys):
    return {"id": name, "x": x, "width": 40, "height": 40, "color": color, **keys}


class WholeTalk(ProgramTest):
    def talk(self):
        """One second of red, which glides for one; then two in which green comes halfway; then a cut to one of blue."""
        return self.scene(width=160, height=40, fps=10, background="#000", slides=[
            {"hold": 1, "entities": [square("a", "#f00")]},
            {"hold": 2, "transition": 1, "entities": [square("a", "#f00", 80), square("b", "#0f0", appear=1)]},
            {"hold": 1, "transition": 0, "entities": [square("c", "#00f")]}])

    def tool(self, *arguments):
        return subprocess.run(arguments, cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def test_a_pdf_has_a_page_for_each_slide_with_all_its_clicks_and_no_notes(self):
        self.skewlab("render", DATA / "v1-additions/slides.json", "--slide", "all", "-o", "talk.pdf", "--strict")
        pages = self.tool("pdftotext", "talk.pdf", "-").split("\f")[:-1]
        self.assertEqual([page.split() for page in pages],
                         [["Shared", "•", "First", "•", "Second", "Late"], ["Alone"], ["Shared"]])

    def test_the_check_sees_a_change_on_the_last_page(self):
        render = ["render", self.talk(), "--slide", "all", "-o", "talk.pdf"]
        self.skewlab(*render)
        self.skewlab(*render, "--check")
        scene = self.folder / "scene.json"
        scene.write_text(scene.read_text().replace("#00f", "#ff0"))
        self.assertIn("talk.pdf", self.skewlab(*render, "--check", status=1).stderr)

    def test_a_gif_and_a_webp_have_the_transitions_and_the_clicks_on_time(self):
        for name in ("talk.gif", "talk.webp"):
            self.skewlab("render", self.talk(), "--slide", "all", "-o", name)
            tenths = []
            with Image.open(self.folder / name) as film:
                for frame in ImageSequence.Iterator(film):
                    picture = frame.convert("RGB")
                    tenths += [[picture.getpixel((x, 20)) for x in (20, 60, 100)]] * (frame.info["duration"] // 100)
            self.assertEqual(len(tenths), 50)
            self.assertEqual([tenths[i] for i in (5, 15, 25, 35, 45)],
                             [[RED, BLACK, BLACK], [BLACK, RED, BLACK], [BLACK, BLACK, RED], [GREEN, BLACK, RED], [BLUE, BLACK, BLACK]])

    @unittest.skipUnless(shutil.which("ffprobe"), "needs ffmpeg")
    def test_an_mp4_lasts_as_long_as_hold_says(self):
        scene = self.scene(width=64, height=64, slides=[{}, {"transition": 1}, {"transition": 0, "hold": 0.4}])
        self.skewlab("render", scene, "--slide", "all", "--hold", 2, "-o", "talk.mp4")
        length = self.tool("ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", "talk.mp4")
        self.assertAlmostEqual(float(length), 5.4, places=2)

    def test_a_still_is_at_the_time_of_its_slide(self):
        keys = {"x": [{"time": 0, "value": 0}, {"time": 2, "value": 100}]}
        scene = self.scene(slides=[{"time": 0.5, "entities": [{"id": "e", "keys": keys}]}])
        self.assertEqual(self.inspect(scene, "--slide", 1)["entities"]["e"]["world"][4], 25)
        self.assertEqual(self.inspect(scene, "--slide", 1, "--time", 0)["entities"]["e"]["world"][4], 0)

    def test_what_cannot_apply_is_refused(self):
        for words, options in [("{slide}", ["-o", "a.png"]), ("--hold", ["-o", "a.pdf", "--hold", 2]),
                               ("--time", ["-o", "a.gif", "--time", 1]), ("--crop", ["-o", "a.gif", "--crop"])]:
            self.assertIn(words, self.refused("render", self.talk(), "--slide", "all", *options, status=2))
        long = self.scene(slides=[{"hold": 3000}, {"hold": 3000}])
        self.assertIn("90,000", self.refused("render", long, "--slide", "all", "-o", "a.gif"))
        self.assertEqual(self.files(), ["scene.json"])


unittest.main()
