"""The Windows zip's window, under Wine."""

import io
import json
import shutil
import subprocess
import time
import unittest
from pathlib import Path

from PIL import Image

from harness import largest_difference
from released import CASES, native
from wine import WineTest, windows_name

SQUARE = {"id": "e", "x": 540, "y": 260, "width": 200, "height": 200, "color": "#ff0000"}


class Window(WineTest):
    def setUp(self):
        super().setUp()
        for settings in self.prefix.glob("drive_c/users/*/AppData/Roaming/skewlab"):
            shutil.rmtree(settings)

    def start(self, *arguments, **options):
        """With no window manager there is no frame, so the window is moved to where its pixels are the screen's."""
        self.program = ("wine", self.top / "skewlab.exe")
        self.launch(*arguments, **options)
        self.window = self.find_window(" - skewlab$")
        self.placed_at = self.geometry()
        self.x("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window, "mousemove", 999, 20)
        self.point(1000, 20)

    def geometry(self):
        facts = dict(line.split("=") for line in self.x("getwindowgeometry", "--shell", self.window).split())
        return [int(facts[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def clipboard(self, target):
        read = ["xclip", "-o", "-selection", "clipboard", "-target", target]
        return self.until(lambda: subprocess.run(read, env=self.env, capture_output=True, timeout=60, check=False).stdout, target)

    def test_drag_a_skew_and_save_under_a_japanese_name(self):
        self.start(self.scene(entities=[SQUARE]))
        self.drag(self.place("handle/skew/0,-1"), self.on_screen(840, 260))
        self.assertEqual(self.screen().getpixel(self.on_screen(790, 280)), (255, 0, 0))
        self.key("ctrl+shift+s")
        # An input method is not here to type it.
        subprocess.run(["xclip", "-selection", "clipboard"], input="せん断の図".encode(), env=self.env, check=True)
        time.sleep(2)  # Wine looks at X's clipboard twice a second, and tells no one.
        self.key("ctrl+a", "ctrl+v")
        self.key("Return")
        self.until(lambda: "せん断の図.json" in self.title(), "the new name")
        self.assertAlmostEqual(json.loads((self.folder / "せん断の図.json").read_text())["entities"][0]["skewX"], -45, delta=0.3)

        self.scene("せん断の図.json", entities=[{**SQUARE, "x": 100, "y": 100}])
        self.until(lambda: self.screen().getpixel(self.on_screen(150, 130)) == (255, 0, 0), "the reload")

    def test_present_with_a_speakers_window_and_the_screen_kept_awake(self):
        native("render", "builtin:talk", "--slide", 1, "--size", "1920x1080", "-o", "first.png", cwd=self.folder)
        self.env["WINEDEBUG"] = "-all,+relay"
        self.wine("reg", "add", r"HKCU\Software\Wine\Debug", "/v", "RelayInclude", "/d", "SetThreadExecutionState", "/f",
                  env={"WINEDEBUG": "-all"})
        with open(self.folder / "calls", "w") as calls:
            self.start("present", "builtin:talk", stderr=calls)
        self.until(lambda: largest_difference(self.screen(), self.image("first.png")) <= 2, "the first slide, over the whole screen")
        self.key("Next")
        self.assertIn("slide 2 of", self.title())
        talk = self.screen()
        self.key("n")
        speaker = self.find_window("^Speaker notes")
        self.until(lambda: largest_difference(self.screen(), talk) > 100, "the speaker's window, in front of the talk")
        self.x("windowfocus", "--sync", speaker, "key", "Prior", "Prior")
        self.until(lambda: "slide 1 of" in self.title(), "a key in the speaker's window")
        # ES_SYSTEM_REQUIRED and ES_DISPLAY_REQUIRED.
        self.assertIn("SetThreadExecutionState(00000003)", (self.folder / "calls").read_text())

    def test_copy_a_picture(self):
        self.start(self.scene(entities=[{**SQUARE, "y": 20, "color": "#ff8000"}]))
        self.key("ctrl+shift+c")
        expected = self.render("scene.json")
        for target in ("image/png", "image/bmp"):
            self.assertEqual(largest_difference(Image.open(io.BytesIO(self.clipboard(target))), expected), 0, target)

    def test_drop_a_picture(self):
        self.start(self.scene(entities=[SQUARE]))
        source = subprocess.Popen(["wish", Path(__file__).with_name("drag_source.tcl"),
                                   shutil.copy(CASES / "tile.png", self.folder / "絵 1.png")],
                                  env=self.env)
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        self.find_window("^drag source$")
        self.x("mousemove", 30, 30, "sleep", 0.3, "mousedown", 1)
        for step in range(1, 9):
            self.x("mousemove", 30 + 60 * step, 30 + 40 * step, "sleep", 0.1)
        self.x("mouseup", 1)
        self.until(lambda: "edited" in self.title(), "the drop")
        self.x("windowfocus", "--sync", self.window)
        self.assertEqual([entity.get("image") for entity in self.saved()["entities"]], [None, "絵 1.png"])

    def test_edits_are_recovered_after_a_kill(self):
        self.start(self.scene(entities=[SQUARE]))
        self.key("shift+Right")
        self.until(lambda: list(self.prefix.glob("drive_c/users/*/AppData/Roaming/skewlab/recovery/*.json")), "the autosave")
        first = self.app
        self.start("builtin:shear")
        self.assertFalse([name for name in self.report()["controls"] if name.endswith("Recover")], "a live window keeps its own")
        for process in (first, self.app):
            process.kill()
            process.wait()
        self.start()
        self.click("Recover")
        self.assertEqual(self.saved()["entities"][0]["x"], 550)

    def test_on_a_laptop_at_150_percent(self):
        self.start()
        left, top, right, bottom = self.box("skewX/field")
        self.app.kill()
        self.app.wait()
        dots = ["reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d"]
        self.addCleanup(self.wine, *dots, 96)
        self.wine(*dots, 144)
        self.start()
        box = self.box("skewX/field")
        self.assertAlmostEqual((box[3] - box[1]) / (bottom - top), 1.5, delta=0.05)
        x, y, width, height = self.placed_at
        self.assertTrue(x >= 0 and y > 0 and 1800 < x + width <= 1920 and y + height <= 1080, self.placed_at)

    def test_the_chooser_reaches_another_drive(self):
        self.start(self.scene(entities=[SQUARE]))
        self.key("ctrl+o")
        self.type("c:\\")
        self.click("Z:/")
        self.box("etc")
        self.type(f'"{windows_name(self.folder / self.scene("other.json"))}"')
        self.until(lambda: "other.json" in self.title(), "the other scene")

    def test_a_double_click_saves_in_documents(self):
        self.folder = self.top
        self.addCleanup(shutil.rmtree, self.top / ".config")
        documents = next(self.prefix.glob("drive_c/users/*/AppData")).with_name("Documents")
        if documents.is_symlink():  # Wine links it to the home folder.
            documents.unlink()
            documents.mkdir()
        self.start()
        self.key("ctrl+s")
        self.key("Return")
        self.until((documents / "playground.json").exists, "the file in Documents")

    def test_a_double_click_with_no_opengl_gets_a_message_box(self):
        self.env.update(MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLSL_VERSION_OVERRIDE="120")
        # As Explorer does, this gives it no standard streams.
        with open(self.folder / "traced", "w") as traced:
            self.app = subprocess.Popen(["wine", "start", "/wait", "/unix", self.top / "skewlab.exe"], stderr=traced,
                                        env={**self.env, "WINEDEBUG": "-all,trace+msgbox"})
        self.addCleanup(self.app.kill)
        self.x("windowfocus", "--sync", self.find_window("^skewlab$"), "key", "Return")
        self.assertEqual(self.app.wait(60), 1)
        self.assertRegex((self.folder / "traced").read_text(), "msgbox.*OpenGL 3.3.*graphics driver")


unittest.main()
