"""`skewlab fence`, which the plugins of docs tools run, and scenes on standard input."""

import base64
import json
import random
import shutil
import unittest
from xml.etree import ElementTree

from harness import DATA, ProgramTest, carried

SQUARE = {"width": 40, "height": 20, "entities": [{"id": "e", "x": 0, "y": 0, "width": 20, "height": 20, "color": "#ff0000"}]}
NO_GL = {"MESA_GL_VERSION_OVERRIDE": "2.1", "__EGL_VENDOR_LIBRARY_DIRS": "/none"}


class Fence(ProgramTest):
    def fence(self, options="", scene=SQUARE, **more):
        request = {"options": options, "text": scene if isinstance(scene, str) else json.dumps(scene), "line": 10, **more}
        return json.loads(self.skewlab("fence", input=json.dumps(request), env=NO_GL).stdout)

    def test_options_are_those_of_render(self):
        reply = self.fence('theme=Dark  scale = 2 set=e.x=5 --set="e.color=#00ff00" transparent=true crop=false')
        self.assertEqual(ElementTree.fromstring(reply["svg"]).get("viewBox"), "0 0 80 40")
        self.assertIn('<rect transform="matrix(1 0 0 1 5 0)" width="20" height="20" fill="#00ff00"/>', reply["svg"])
        self.assertEqual((reply["svg"].count("<rect"), "mask" in reply["svg"], reply["notes"]), (2, False, []))

    def test_any_words_come_through_quotes_and_stay_text(self):
        seeded = random.Random(28)
        for _ in range(25):
            words = "".join(seeded.choices(["\\", '"', "'", " ", "=", "{{", "}}", "<b>", "&", "é", "図", "live", "--"], k=8))
            quote = seeded.choice("\"'")
            reply = self.fence("alt=" + quote + words.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote + " time=0")
            self.assertEqual(ElementTree.fromstring(reply["svg"]).get("aria-label"), words)
            self.assertNotRegex(reply["svg"], "[{}\n]|<b>")
        self.assertEqual(self.fence(r"alt=“a \theta b”")["alt"], r"a \theta b")

    def test_a_fault_is_at_its_line_of_the_page(self):
        self.scene("bad.json", entities=[{"skweX": 1}])
        for options, scene, line, cause in (
            ("", '{\n"entities": [\n{"skweX": 1}]}', 13, '^entity.*"skweX"'), ("", '{"a": 1,\n"a": 2}', 12, r"first on line 11"),
            ("", '{"entities": [\n{"image": "no.png"}]}', 12, "no.png: no such file"), ("src=bad.json", "", 10, r"^bad\.json:4: "),
            ("src=no.json", "", 10, "^no.json: no such file"), ("", " \n", 10, "is empty"), ("src=bad.json", SQUARE, 10, "Keep one"),
            ("lvie", SQUARE, 10, 'Did you mean "live"'), ("alt=A shear", SQUARE, 10, "needs quotes"), ('alt="A', SQUARE, 10, "no closing"),
            ("slide", SQUARE, 10, "needs a value"), ("live live", SQUARE, 10, "repeated"), ("live=no", SQUARE, 10, "true or false"),
            ("time=soon", SQUARE, 10, "^time: "), ("theme=both", SQUARE, 10, "auto, dark or light"), ("slide=2", SQUARE, 10, "no slides"),
            ("slide=all", SQUARE, 10, "one slide"), ("margin=3", SQUARE, 10, "crop"), ("playground=/p", SQUARE, 10, "Add live"),
            ("", '{"entities": []', 11, "stops short"), ("", "a.svg", 11, "expected a value"), ("", '{"a": [1 }', 11, r"expected \]"),
            ("src=a.json", "Words\n```js", 10, "not closed"), ("src=/img/a.svg", "", 10, "page's folder"),
            ("set=f.x=1", SQUARE, 10, '"f"'), ("src=builtin:menko", "", 10, "OpenGL"),
        ):
            with self.subTest(options=options, scene=scene):
                error = self.fence(options, scene)["error"]
                self.assertRegex(error["message"], cause)
                self.assertEqual(error["line"], line)
        self.assertEqual(self.fence("", "{,}", textLine=14)["error"]["line"], 14)
        self.assertIn('"line" is missing', self.refused("fence", input='{"options": "", "text": ""}'))

    def test_notes_and_sources(self):
        (self.folder / "art").mkdir()
        shutil.copy(DATA / "cases/tile.png", self.folder / "art")
        reply = self.fence("", '{"entities": [\n{"image": "art/tile.png", "fontSize": 3}]}')
        self.assertEqual(([note["line"] for note in reply["notes"]], reply["sources"]), ([12], ["art/tile.png"]))
        self.assertEqual(self.fence("src=no.json", "")["sources"], ["no.json"], "a watcher must see it come")
        self.assertRegex(self.fence("", {"slides": [{"entities": SQUARE["entities"]}]})["notes"][0]["message"], r"Add slide=1\.$")

    def test_a_live_figure_in_perspective_and_a_pdf_need_no_gl(self):
        (self.folder / "stand-in.js").write_text("the player")
        self.env["SKEWLAB_PLAYER"] = str(self.folder / "stand-in.js")
        reply = self.fence("live src=builtin:corners", "")
        (self.folder / "a.png").write_bytes(base64.b64decode(reply["live"]))
        self.assertIn("|page.json", carried(self.folder / "a.png"))
        self.assertEqual((reply["theme"], "data:image/png" in reply["svg"]), ("auto", True))
        self.assertEqual(self.inspect("a.png"), self.inspect("builtin:corners"))
        self.assertTrue(base64.b64decode(self.fence("live", pdf=True)["pdf"]).startswith(b"%PDF"))

    def test_a_scene_on_standard_input(self):
        self.skewlab("render", "-", "-o", "{name}.png", input=json.dumps(SQUARE))
        self.assertEqual(self.image("stdin.png").getpixel((5, 5)), (255, 0, 0, 255))
        self.assertRegex(self.refused("inspect", "-", input='\n{"widht": 1}'), "^stdin:2: ")
        self.assertIn("needs a file", self.refused("render", "-", "-o", "a.svg", "--watch", status=2))


unittest.main()
