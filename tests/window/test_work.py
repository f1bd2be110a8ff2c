"""No way of leaving the window loses work, or replaces a newer file or a source."""

import json
import signal
import subprocess
import unittest

from PIL import Image

from desktop import WindowTest


class Work(WindowTest):
    def one_sprite(self, **keys):
        return self.scene(entities=[{"id": "e", "x": 500, "width": 200, "height": 200, "color": "#f00"}], **keys)

    def copies(self):
        return b"".join(path.read_bytes() for path in self.folder.glob(".config/skewlab/recovery/*.json"))

    def test_recovered_edits_do_not_replace_a_newer_file_unasked(self):
        self.start(self.one_sprite())
        self.key("Right")
        self.until(self.copies, "the autosave")
        self.app.kill()
        self.app.wait()
        self.start(self.one_sprite(title="Newer"))
        self.click("Recover")
        self.key("ctrl+s")
        self.box("Save anyway")
        self.assertIn("Newer", (self.folder / "scene.json").read_text())

    def test_recovered_edits_of_the_same_file_save_at_once(self):
        self.start(self.one_sprite(**{"$schema": "scene.schema.json"}))
        self.key("Right")
        self.app.send_signal(signal.SIGTERM)
        self.assertEqual(self.app.wait(60), 130)
        self.start("scene.json")
        self.click("Recover")
        saved = self.saved()
        self.assertEqual((saved["entities"][0]["x"], saved["$schema"]), (501, "scene.schema.json"))

    def test_save_as_adds_json_to_a_name_with_a_dot_and_says_what_stays_behind(self):
        Image.new("RGB", (8, 8)).save(self.folder / "photo.png")
        (self.folder / "stick").mkdir()
        self.start(self.scene(entities=[{"image": "photo.png"}]))
        for name, warns in (("beside v1.2", False), ("stick/talk v1.2", True)):
            self.key("ctrl+shift+s")
            self.key("ctrl+a")
            self.type(name)
            self.until((self.folder / f"{name}.json").exists, "the file")
            self.assertEqual(any("such as photo.png" in notice for notice in self.report()["notices"]), warns)

    def test_typing_is_an_edit(self):
        self.start(self.one_sprite(slides=[{}]), "--slide", 1)
        self.key("Escape")
        self.click("notes/field")
        self.type("remember this", then=None)
        self.assertIn("edited", self.title())
        self.until(lambda: b"remember this" in self.copies(), "the autosave")

    def test_a_number_that_is_half_typed_is_kept_at_sigterm(self):
        self.start(self.one_sprite())
        self.click("skewX/field")
        self.type("17", then=None)
        self.app.send_signal(signal.SIGTERM)
        self.app.wait(60)
        self.assertIn(b'"skewX": 17', self.copies())

    def test_quitting_asks_once_the_file_is_deleted(self):
        self.start(self.one_sprite())
        (self.folder / "scene.json").unlink()
        self.key("ctrl+q")
        self.point(*self.place("Save"))
        self.x("click", 1)
        self.app.wait(60)
        self.assertEqual(json.loads((self.folder / "scene.json").read_text())["entities"][0]["x"], 500)

    def test_a_photo_is_exported_whole_under_a_free_name(self):
        Image.new("RGB", (200, 100), "red").save(self.folder / "pic.png")
        before = (self.folder / "pic.png").read_bytes()
        self.start("pic.png")
        self.click("skewX/field")
        self.type("45")
        self.key("ctrl+e")
        self.key("Return")
        self.key("p")
        self.assertEqual([self.image(name).size for name in ("pic-1.png", "pic-2.png")], [(300, 100)] * 2)
        self.key("ctrl+e")
        self.click("export/text")
        self.type("pic")
        self.key("Return", "Return")
        self.assertEqual((self.folder / "pic.png").read_bytes(), before)

    def test_a_talk_opens_without_one_slides_scene(self):
        self.start("present", self.one_sprite(slides=[{"scene": "gone.json", "set": {"a.x": 1}, "sliders": ["a.x"]}, {}]))
        self.assertEqual(len(self.screen().getcolors(1 << 16)), 1)  # An audience reads no message.
        self.key("Right")
        self.assertEqual(self.screen().getpixel((750, 100)), (255, 0, 0))

    def test_editing_keeps_an_emoji_and_the_dialog_exports_a_pdf(self):
        self.start(self.one_sprite(caption="🎉 مرحبا "))
        self.key("Escape")
        self.click("caption/field")
        self.type("ok", then=None)
        self.assertEqual(self.saved()["caption"], "🎉 مرحبا ok")
        self.key("ctrl+e")
        self.click("PDF")
        self.key("Return")
        self.assertTrue((self.folder / "scene.pdf").read_bytes().startswith(b"%PDF"))

    def test_the_screen_stays_on_in_a_talk(self):
        self.start("present", self.one_sprite())

        def idle():
            return int(subprocess.run(["xprintidle"], env=self.env, check=True, capture_output=True).stdout)

        self.until(lambda: idle() > 1500, "the server to count idle time")
        self.until(lambda: idle() < 1500, "the count to start again")


unittest.main()
