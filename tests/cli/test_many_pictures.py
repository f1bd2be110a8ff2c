"""More pictures than stay in memory, and more files than are written at once."""

import os
import resource
import unittest

from PIL import Image

from harness import ProgramTest


class ManyPictures(ProgramTest):
    def test_each_slide_has_its_own_photo_and_memory_stays_flat(self):
        count = 40
        for i in range(count):
            # A BMP is as large on disk as in memory, so its file is let go too.
            Image.new("RGB", (2000, 1500), (6 * i, 100, 200)).save(self.folder / f"{i}.bmp")
        talk = self.scene(width=200, height=150, slides=[{"entities": [{"image": f"{i}.bmp", "width": 200}]} for i in range(count)])
        self.skewlab("render", talk, "-o", "{slide}.png", "--no-scene")
        for i in range(count):
            self.assertEqual(self.image(f"{i + 1:02}.png").getpixel((100, 75)), (6 * i, 100, 200, 255))
        if "SKEWLAB_SANITIZED" not in os.environ:
            # The files and their pixels come to 800 MiB.
            self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 450 << 10)

    def test_a_file_that_cannot_be_written_is_told_once_and_the_other_scenes_go_on(self):
        scenes = [self.scene(f"{name}.json", width=40, height=30, slides=[{}] * 9) for name in "abc"]
        (self.folder / "b").write_text("in the way of a folder")
        lines = self.refused("render", *scenes, "-o", "{name}/{slide}.png").splitlines()
        self.assertEqual(len(lines), 1)
        self.assertIn("b/1.png: cannot write it", lines[0])
        self.assertEqual([name for name in self.files() if name.endswith(".png")], [f"{n}/{i}.png" for n in "ac" for i in range(1, 10)])

    def test_a_fault_in_the_very_last_file_is_not_lost(self):
        (self.folder / "2.png").mkdir()
        talk = self.scene(width=40, height=30, slides=[{}, {}])
        self.assertIn("2.png: cannot write it", self.refused("render", talk, "-o", "{slide}.png"))


if __name__ == "__main__":
    unittest.main()
