"""The Windows zip's commands, under Wine."""

import os
import pty
import re
import select
import shutil
import struct
import subprocess
import termios
import unittest
from pathlib import Path

from PIL import ImageChops, ImageStat

from harness import largest_difference
from released import BUILT_INS, CASES, ROOT, native, write_rich_scene
from wine import WineTest, windows_name

SQUARE = {"width": 16, "height": 8, "entities": [{"id": "e", "x": 0, "y": 0, "width": 16, "height": 8, "color": "#0a1a0d"}]}


def subsystem(file):
    data = file.read_bytes()
    [header] = struct.unpack_from("<I", data, 0x3C)
    return {2: "windows", 3: "console"}[struct.unpack_from("<H", data, header + 92)[0]]


class Commands(WineTest):
    def test_the_doctest_suite(self):
        copy = shutil.copytree(self.top, self.folder / "copy")
        shutil.copy(ROOT / "build-windows/skewlab_tests.exe", copy)
        result = self.wine(copy / "skewlab_tests.exe")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        cases = re.search(r"test cases: +(\d+) \| +\1 passed", result.stdout)[1]
        listed = subprocess.check_output([ROOT / "build/skewlab_tests", "--count"], text=True)
        self.assertIn(f"filters: {cases}\n", listed)

    def test_every_built_in_is_within_1_of_255_of_linux(self):
        self.skewlab("render", *BUILT_INS, "-o", "windows/{name}.png", "--time", 0.7)
        native("render", *BUILT_INS, "-o", "linux/{name}.png", "--time", 0.7, cwd=self.folder)
        names = [scene.removeprefix("builtin:") for scene in BUILT_INS]
        differences = {name: largest_difference(self.image(f"windows/{name}.png"), self.image(f"linux/{name}.png")) for name in names}
        self.assertGreater(len(differences), 25)
        self.assertEqual({name: by for name, by in differences.items() if by > 1}, {})

    def test_menko_and_inspect_give_the_same_digits(self):
        for arguments in (("menko", "builtin:slam", "--json"), ("menko", ROOT / "tests/data/v1/menko.json"), ("inspect", "builtin:talk"),
                          *(("inspect", scene, "--time", 0.7) for scene in ("builtin:plane", "builtin:box", "builtin:chart"))):
            self.assertEqual(self.skewlab(*arguments).stdout, native(*arguments), arguments)

    def test_svg_pictures_and_installed_fonts(self):
        scene = write_rich_scene(self.folder)
        self.assertEqual(self.skewlab("render", scene, "-o", "out.png", "--strict").stderr, "")
        native("render", scene, "-o", "linux.png", cwd=self.folder)
        ours, linux = self.image("out.png"), self.image("linux.png")
        self.assertEqual(ours.getpixel((242, 35)), (0, 255, 0, 255), "the picture within the SVG")
        self.assertEqual(largest_difference(ours.crop((0, 135, 320, 200)), linux.crop((0, 135, 320, 200))), 0, "the Hebrew")
        self.render(self.scene(entities=[{"kind": "label", "text": "שלום", "x": 300, "y": 300}]), "--strict")
        # librsvg and cairo are later releases. Without its text, the picture differs by more than 3.
        self.assertLess(max(ImageStat.Stat(ImageChops.difference(ours, linux)).mean), 0.5)

    def test_every_format_is_written_and_checked(self):
        scene = write_rich_scene(self.folder)
        for extension in ("svg", "pdf", "gif", "webp", "html"):
            self.skewlab("render", scene, "-o", f"図.{extension}")
            self.skewlab("render", scene, "-o", f"図.{extension}", "--check")
        self.assertGreater((self.folder / "図.html").stat().st_size, 500_000)
        self.skewlab("render", "builtin:talk", "--slide", "all", "-o", "talk.pdf")
        native("render", "builtin:talk", "--slide", "all", "-o", "linux.pdf", cwd=self.folder)
        # The two releases of cairo round the widths of letters differently, so --check would find the text moved.
        ours, linux = (subprocess.check_output(["pdftotext", "-raw", self.folder / name, "-"]).split()
                       for name in ("talk.pdf", "linux.pdf"))
        self.assertGreater(len(ours), 500)
        self.assertEqual(ours, linux)

    def test_names_and_arguments_are_unicode(self):
        shutil.copy(CASES / "tile.png", self.folder / "絵 🙂.png")
        self.scene("場面/é.json", entities=[{"id": "絵", "image": "..\\絵 🙂.png"}, {"id": "t", "kind": "label"}])
        self.assertEqual(self.inspect("場面\\é.json", "--set", 't.text=한 "a\\" &')["entities"]["t"]["text"], '한 "a\\" &')
        self.assertIn("無い.json: no such file", self.refused("inspect", "無い.json"))
        self.assertIn("would be written over", self.refused("render", "場面/é.json", "-o", "絵 🙂.PNG", status=2))
        self.assertEqual(self.skewlab("convert", "--from", "css", "--to", "konva", "-", input="skewX(45deg)").stdout,
                         "node.setAttrs({ skewX: 1 });\n")
        self.refused("rendr", status=2)

    def test_a_name_that_windows_cannot_have_is_refused(self):
        for name, cause in (("Part 1: x.svg", "allows no : in"), ("why?/x.svg", "allows no ? in"), ("Q:\\x.svg", "no drive Q:")):
            self.assertIn(cause, self.refused("render", "builtin:shear", "-o", name))
        self.assertIn("no such file", self.refused("inspect", "none*.json"))
        self.assertEqual(self.files(), [])
        self.assertIn("Usage", self.skewlab("/?").stdout)

    def test_a_wildcard_is_expanded(self):
        for name in ("a", "語"):
            self.scene(f"figures/{name}.json", **SQUARE)
        self.skewlab("render", "figures\\*.json", "-o", "{name}.svg")
        self.assertEqual([name for name in self.files() if name.endswith(".svg")], ["a.svg", "語.svg"])

    def test_files_on_a_server(self):
        (self.prefix / "dosdevices/unc/server").mkdir(parents=True)
        (self.prefix / "dosdevices/unc/server/share").symlink_to(self.folder)
        shutil.copy(CASES / "tile.png", self.folder)
        self.scene("talks/a.json", entities=[{"image": "../tile.png"}, {"image": "//server/share/tile.png", "x": 300}])
        self.skewlab("render", r"\\server\share\talks\a.json", "-o", r"\\server\share\new\folder\a.png")
        self.scene("talks/a.json", entities=[{"image": "../tile.png"}, {"image": "../tile.png", "x": 300}])
        self.assertEqual(largest_difference(self.image("new/folder/a.png"), self.render("talks/a.json")), 0)

    def test_mp4_goes_through_an_ffmpeg_on_the_path(self):
        scene = self.scene(**SQUARE, duration=0.1, fps=30)
        tools = self.folder / "my tools"
        tools.mkdir()
        subprocess.run(["x86_64-w64-mingw32-g++-posix", "-municode", "-static", Path(__file__).with_name("stand_in.cpp"), "-o",
                        tools / "ffmpeg.exe"], check=True)
        shutil.copy(tools / "ffmpeg.exe", self.folder)
        self.assertIn("winget", self.refused("render", scene, "-o", "a.mp4"), "one in the working folder is not run")

        self.env["WINEPATH"] = windows_name(tools)
        self.skewlab("render", scene, "-o", "動画 & %OS% ^/a.mp4")
        # Its colour has the bytes that a pipe in text mode would change.
        self.assertEqual((self.folder / "動画 & %OS% ^/a.mp4").read_bytes(), bytes.fromhex("0a1a0dff") * 16 * 8 * 3)
        arguments = (self.folder / "arguments").read_text("utf-16-le").split("\0")
        self.assertEqual(arguments[:4], ["-loglevel", "error", "-f", "rawvideo"])
        self.assertRegex(arguments[-2], r"^file:Z:/.*/動画 & %OS% \^/\.skewlab-\d+\.tmp$")

        (self.folder / "failure").write_text("it is out of tape")
        self.assertIn("ffmpeg failed: it is out of tape", self.refused("render", scene, "-o", "b.mp4"))
        self.assertEqual([name for name in self.files() if re.search(r"b\.mp4|\.tmp", name)], [])

    def test_what_is_missing_is_said(self):
        self.assertIn("cannot read AVIF. Save the picture as", self.refused("inspect", CASES / "photo.avif"))
        old_driver = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
        self.assertRegex(self.refused("render", "builtin:shear", "-o", "a.png", env=old_driver),
                         "OpenGL 3.3.*graphics driver.*opengl32.dll")
        self.skewlab("render", "builtin:shear", "-o", "a.pdf", env=old_driver)

    def test_only_the_terminal_gets_a_console_program(self):
        self.assertEqual([subsystem(self.top / name) for name in ("skewlab.exe", "skewlab.com")], ["windows", "console"])
        resources = subprocess.check_output(["wrestool", "--list", self.top / "skewlab.exe"], text=True)
        self.assertRegex(resources, "GLFW_ICON.*group_icon")

    def open_terminal(self, *words):
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(os.close, theirs)
        self.app = subprocess.Popen(["setsid", "--ctty", "--wait", *words], cwd=self.folder, stdin=theirs, stdout=theirs, stderr=theirs,
                                    env={**self.env, "WINEPATH": windows_name(self.top)})
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)

    def expect(self, typed, pattern):
        """The pattern is for what the terminal then shows, without its spaces."""
        shown = bytearray()

        def has_come():
            while select.select([self.terminal], [], [], 0)[0]:
                shown.extend(os.read(self.terminal, 4096))
            return re.search(pattern, re.sub(r"\x1b\[[?\d;]*[a-zA-Z]|\s", "", shown.decode(errors="replace")))
        os.write(self.terminal, typed.encode())
        self.until(has_come, pattern, 60)

    def test_command_prompt_waits_and_gets_the_status(self):
        self.open_terminal("wine", "cmd")
        self.expect("", ">$")
        # The prompt shows before Wine reads single keys, and until then the terminal would turn Enter into Ctrl+J.
        self.until(lambda: not termios.tcgetattr(self.terminal)[3] & termios.ICANON, "Wine to read the keys")
        self.expect("skewlab inspect é.json\r", r"é\.json:nosuchfile.*>$")
        self.expect("echo status %errorlevel%\r", "status1")
        self.expect("skewlab --version\r", r"skewlab\d+\.\d+\.\d+.*>$")
        self.expect("echo status %errorlevel%\r", "status0")

    def test_watch_until_ctrl_c(self):
        self.open_terminal(*self.program, "render", self.scene(**SQUARE), "-o", "a.png", "--watch")
        self.expect("", "[Ww]atching")
        # Saves of one size, well within a second of each other.
        for color in ("#ff0000", "#0000ff", "#00ff00"):
            self.scene(**{**SQUARE, "entities": [{**SQUARE["entities"][0], "color": color}]})
            self.until(lambda color=color: self.image("a.png").getpixel((8, 4))[:3] == tuple(bytes.fromhex(color[1:])), "the new picture")
        os.write(self.terminal, b"\x03")
        self.assertEqual(self.app.wait(60), 130)


unittest.main()
