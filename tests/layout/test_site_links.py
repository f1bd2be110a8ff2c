import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "packages"))
from release.site_links import broken_links


class SiteLinks(unittest.TestCase):
    def faults(self, markup):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "other").mkdir()
            (Path(folder) / "other/index.html").write_text('<h2 id="here">')
            (Path(folder) / "index.html").write_text(markup)
            return broken_links(Path(folder))

    def test_sound_links_pass(self):
        self.assertEqual(self.faults('<a href="other/#here"><a href="https://example.org/"><img src="data:,"><a href="#scene=eJw">'), [])

    def test_each_kind_of_broken_link_is_named(self):
        for markup, fault in (('<a href="gone/">', "gone/ leads to no file of the site"),
                              ('<a href="/other/">', "/other/ leads to no file of the site"),
                              ('<a href="other/#there">', "other/#there leads to no heading"),
                              ('<link href="https://example.org/a.css">', "https://example.org/a.css is on another host")):
            self.assertEqual(self.faults(markup), [f"index.html: {fault}."])


if __name__ == "__main__":
    unittest.main()
