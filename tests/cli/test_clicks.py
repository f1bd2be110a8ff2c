"""A slide's clicks in stills, PDF and video, and `skewlab check`."""

import json
import subprocess
import unittest

from PIL import Image, ImageSequence

from harness import DATA, ProgramTest, largest_difference

RED = (255, 0, 0)


class Clicks(ProgramTest):
    def talk(self):
        square = {"id": "a", "width": 40, "height": 40, "color": "#f00"}
        clicks = [{"set": {"a.x": 80}, "transition": 1}, {"set": {"a.x": 120}, "transition": 0}]
        return self.scene(width=160, height=40, fps=10, background="#000", slides=[{"entities": [square], "clicks": clicks, "hold": 4}, {}])

    def left_of(self, image):
        return next((x for x in range(160) if image.convert("RGB").getpixel((x, 20)) == RED), None)

    def test_a_still_shows_the_last_click_or_the_one_that_is_named(self):
        talk = self.talk()
        flags = ([], ["--click", 0], ["--click", 1], ["--click", 2])
        self.assertEqual([self.left_of(self.render(talk, "--slide", 1, *more)) for more in flags], [120, 0, 80, 120])
        self.assertEqual(self.inspect(talk, "--slide", 1, "--click", 1)["entities"]["a"]["world"][4], 80)
        self.assertIn("there is no click 3: slide 1 has 2.", self.refused("inspect", talk, "--slide", 1, "--click", 3))
        self.assertIn("--click needs one slide", self.refused("inspect", talk, "--click", 1, status=2))

    def test_a_png_opens_at_its_click(self):
        for embed in ("all", "shown"):
            self.skewlab("render", self.talk(), "--slide", 1, "--click", 1, "--embed", embed, "-o", "one.png")
            self.assertEqual(largest_difference(self.render("one.png"), self.image("one.png")), 0)

    def test_a_pdf_has_a_page_for_the_start_and_for_each_click(self):
        for slide, lefts in (("all", [0, 80, 120, None]), (1, [0, 80, 120])):
            self.skewlab("render", self.talk(), "--slide", slide, "-o", "talk.pdf")
            subprocess.run(["pdftoppm", "-png", "-r", "72", "talk.pdf", f"page{slide}"], cwd=self.folder, check=True)
            self.assertEqual([self.left_of(self.image(page)) for page in sorted(self.folder.glob(f"page{slide}-*"))], lefts)

    def test_a_video_of_a_slide_glides_through_its_clicks(self):
        self.skewlab("render", self.talk(), "--slide", 1, "-o", "slide.gif")
        with Image.open(self.folder / "slide.gif") as gif:
            lefts = [left for frame in ImageSequence.Iterator(gif) for left in [self.left_of(frame)] * (frame.info["duration"] // 100)]
        # Rests of a second, round a glide of a second and a cut.
        self.assertEqual((lefts[:11], lefts[15], lefts[20:30], lefts[31:]), ([0] * 11, 40, [80] * 10, [120] * 9))
        self.assertEqual(lefts, sorted(lefts))

    def test_a_mistake_in_a_click_names_the_click(self):
        for click, words in (({"a.x": 1}, 'slide 1, click 1: "a.x" belongs inside'),
                             ({"set": {"b.x": 1}}, 'click 1: nothing has the id "b"')):
            self.assertIn(words, self.refused("inspect", self.scene(entities=[{"id": "a"}], slides=[{"clicks": [click]}])))
        self.assertIn("limit of 200 clicks", self.refused("inspect", self.scene(slides=[{"clicks": [{}] * 201}])))

    def test_the_sample_with_clicks_opens_whole(self):
        sample = DATA / "clicks/talk.json"
        self.assertEqual(self.skewlab("check", sample, "--strict").stdout, "")
        matrices = [self.inspect(sample, "--slide", "steps", "--click", click)["entities"]["tile"]["local"][:4] for click in range(3)]
        self.assertEqual(matrices, [[1, 0, 0, 1], [2, 0, 0, 1], [2, 0, 2, 1]])


FAULTY = r"""{ "slides": [
  { "title": "Fine" },
  { "entities": [
      { "id": "f", "kind": "formula", "x": 99, "y": 99, "text": "\\tna x" },
      { "id": "p", "x": 99, "y": 200, "text": "x", "filter": "nearest" } ] },
  { "entities": [
      { "id": "g", "kind": "formula", "x": 99, "y": 99, "text": "\\tna x" },
      { "id": "photo", "image": "gone.png" } ],
    "clicks": [
      {},
      { "set": { "g.text": "x^" } } ] } ] }
"""


class Check(ProgramTest):
    def test_it_lists_each_problem_with_its_slide_entity_and_line(self):
        (self.folder / "talk.json").write_text(FAULTY)
        found = json.loads(self.skewlab("check", "talk.json", "--json", status=1).stdout)
        self.assertEqual(sorted((one["line"], one["level"], one["file"], one["slide"], one["entity"]) for one in found), [
            (4, "error", "talk.json", 2, "f"), (5, "note", "talk.json", 2, "p"), (7, "error", "talk.json", 3, "g"),
            (8, "error", "talk.json", 3, "photo"), (11, "error", "talk.json", 3, "g")])
        self.assertEqual(list(found[0]), ["level", "file", "line", "slide", "entity", "message"])
        text = self.skewlab("check", "talk.json", status=1).stdout
        self.assertIn('talk.json:4: error: slide 2, entity "f": "text": column 1:', text)
        self.assertIn('talk.json:11: error: slide 3, click 2, entity "g":', text)
        self.assertIn("slide 2", self.refused("render", "talk.json", "--slide", "all", "-o", "talk.pdf"))

    def test_what_is_hidden_before_it_comes_in_gets_a_note(self):
        scene = self.scene(slides=[{"entities": [{"id": "a", "text": "x", "appear": 2}], "clicks": [{"set": {"a.visible": False}}, {}]}])
        self.assertIn('click 2, entity "a": it should appear on this click', self.skewlab("check", scene).stdout)

    def test_a_note_fails_only_with_strict(self):
        scene = self.scene(entities=[{"text": "x", "filter": "nearest"}])
        self.assertIn(": note: ", self.skewlab("check", scene).stdout)
        self.skewlab("check", scene, "--strict", status=1)

    def test_a_file_that_cannot_be_read_is_one_error_and_the_others_are_still_checked(self):
        (self.folder / "cut.json").write_text('{\n"slides": [\n{"titel": "x"}]}')
        found = json.loads(self.skewlab("check", "cut.json", "gone.json", "builtin:shear", "--json", status=1).stdout)
        self.assertEqual([(one["file"], one["line"], one["slide"]) for one in found], [("cut.json", 3, 1), ("gone.json", None, None)])

    def test_the_built_in_talks_have_no_problems(self):
        self.assertEqual(self.skewlab("check", "builtin:talk", "builtin:pipeline", "--strict", "--json").stdout, "[]\n")


unittest.main()
