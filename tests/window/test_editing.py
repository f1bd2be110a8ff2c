import subprocess
import time
import unittest

from desktop import WindowTest
from harness import largest_difference


class Editing(WindowTest):
    def open_square(self):
        self.start(self.scene(entities=[{"id": "e", "x": 540, "y": 260, "width": 200, "height": 200, "color": "#ff0000"}]))

    def is_red(self, x, y):
        return self.screen().getpixel(self.on_screen(x, y)) == (255, 0, 0)

    def test_edit_skew_see_it_undo_and_save(self):
        self.open_square()
        before = self.stage()
        self.assertFalse(self.is_red(790, 440))
        self.click("skewX/field")
        self.type("45,5")
        self.assertTrue(self.is_red(790, 440))
        self.assertIn("edited", self.title())
        self.key("ctrl+z")
        self.assertEqual(largest_difference(self.stage(), before), 0)
        self.key("ctrl+shift+z")
        self.assertEqual(self.saved()["entities"][0]["skewX"], 45.5)

        x, y = self.place("skewX/field")
        self.drag((x, y), (x - 40, y))
        self.assertLess(self.saved()["entities"][0]["skewX"], 10)
        self.key("ctrl+z")
        self.assertEqual(self.saved()["entities"][0]["skewX"], 45.5)

    def test_handles(self):
        self.open_square()
        self.drag(self.place("handle/skew/0,-1"), self.on_screen(840, 260))
        self.assertAlmostEqual(self.saved()["entities"][0]["skewX"], -45, delta=0.3)
        self.key("ctrl+z")
        self.drag(self.place("handle/scale/1,1"), self.on_screen(840, 410))
        entity = self.saved()["entities"][0]
        self.assertAlmostEqual(entity["scaleX"], 2, delta=0.02)
        self.assertAlmostEqual(entity["scaleY"], 0.5, delta=0.02)
        self.key("ctrl+z")
        self.x("keydown", "shift")
        self.drag(self.place("handle/rotate"), self.on_screen(790, 365))
        self.send(1, "keyup", "shift")
        self.drag(self.on_screen(600, 320), self.on_screen(300, 200), release=False)
        self.assertTrue(self.is_red(300, 210))
        self.key("Escape")
        self.send(1, "mouseup", 1)
        self.key("shift+Right")
        entity = self.saved()["entities"][0]
        self.assertEqual((entity["angle"], entity["x"], entity["y"]), (90, 550, 260))

    def test_reload_snapshot_and_idle(self):
        self.open_square()
        self.scene(entities=[{"id": "e", "x": 100, "y": 100, "width": 200, "height": 200, "color": "#ff0000"}])
        self.until(lambda: self.is_red(150, 130), "the reload")
        self.settle()
        before = self.cpu_ticks()
        time.sleep(2)
        self.assertLessEqual(self.cpu_ticks() - before, 3)
        self.key("p")
        self.assertEqual(largest_difference(self.image("scene-1.png"), self.render("scene.json")), 0)
        self.assertNotIn("imgui.ini", self.files())

    def test_export_dialog_and_clipboard(self):
        self.open_square()
        self.key("ctrl+e")
        self.key("Return")
        self.assertEqual(largest_difference(self.image("scene.png"), self.render("scene.json")), 0)
        self.key("ctrl+shift+c")
        with open(self.folder / "pasted.png", "wb") as pasted:
            subprocess.run(["xclip", "-o", "-selection", "clipboard", "-target", "image/png"], env=self.env, stdout=pasted, check=True, timeout=60)
        self.assertEqual(largest_difference(self.image("pasted.png"), self.image("scene.png")), 0)

    def test_edits_survive_kill_9_and_a_live_window_keeps_its_own(self):
        copies = lambda: list((self.folder / ".config/skewlab/recovery").glob("*.json"))
        self.open_square()
        self.key("shift+Right")
        self.until(copies, "the autosave")
        first = self.app
        self.start("builtin:shear")
        self.key("Return")  # It would accept an offer of recovery, were there one.
        self.assertIn("shear", self.title())
        self.key("Down")
        self.until(lambda: len(copies()) == 2, "the second window's autosave")
        first.kill()
        first.wait()
        self.start()
        self.key("Return")
        self.assertIn("scene.json · edited", self.title())
        self.assertEqual(self.saved()["entities"][0]["x"], 550)
        self.until(lambda: len(copies()) == 1, "the recovered copy to go")

    def test_quitting_asks_and_saves_through_the_chooser(self):
        self.start()
        self.key("r")
        self.key("ctrl+q")
        self.key("Escape")
        self.key("ctrl+q")
        self.key("Return")
        self.place("files/text")
        self.x("type", "mine")
        self.x("key", "Return")
        self.assertEqual(self.app.wait(60), 0)
        self.assertEqual(self.inspect("mine.json")["entities"]["jellyfish"]["local"][:4], [1, 0, 0, 1])


unittest.main()
