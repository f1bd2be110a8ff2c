"""A talk whose pictures are read ahead of their slides."""

import unittest

from PIL import Image

from desktop import WindowTest


class PhotoTalk(WindowTest):
    def test_pictures_that_were_read_ahead_are_shown_and_still_follow_their_files(self):
        Image.new("RGB", (3200, 1800), "red").save(self.folder / "a.png")
        Image.new("RGB", (3200, 1800), "lime").save(self.folder / "b.png")
        (self.folder / "c.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9">'
                                           '<path d="M0 0H16V9H0" fill="#ff0"/></svg>')
        slides = [{"transition": 0, "entities": [{"image": name, "width": 1280}]} for name in ("a.png", "b.png", "c.svg", "gone.png")]
        self.start("present", self.scene(slides=slides))

        def shows(color):
            self.until(lambda: self.screen().getpixel((700, 500)) == color, f"a slide of {color}")

        shows((255, 0, 0))
        Image.new("RGB", (3200, 1800), "blue").save(self.folder / "b.png")
        for key, color in ("Next", (0, 0, 255)), ("Next", (255, 255, 0)), ("Home", (255, 0, 0)):
            self.key(key)
            shows(color)


if __name__ == "__main__":
    unittest.main()
