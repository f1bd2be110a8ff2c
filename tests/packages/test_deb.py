"""The Debian package works from another folder, and its C++ library builds the manual's example."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ProgramTest
from released import ROOT, package


def output_of(*words):
    return subprocess.check_output(words, encoding="utf-8")


class Deb(ProgramTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="skewlab-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.deb = package("skewlab_VERSION_amd64.deb")
        output_of("dpkg-deb", "--extract", cls.deb, folder.name)
        cls.prefix = Path(folder.name) / "usr"
        cls.program = (cls.prefix / "bin/skewlab",)

    def test_it_draws_and_has_the_player(self):
        self.assertEqual(self.render("builtin:menko").size, (1280, 720))
        self.skewlab("render", "builtin:menko", "-o", "menko.html")
        self.assertGreater((self.folder / "menko.html").stat().st_size, 500_000)

    def test_it_depends_on_what_it_loads(self):
        depends = output_of("dpkg-deb", "--field", self.deb, "Depends")
        self.assertLessEqual({"libegl1", "libcairo2", "librsvg2-2"}, set(re.findall(r"[\w.+-]+", depends)))

    def test_the_example_of_the_manual(self):
        blocks = dict(reversed(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"), re.S)))
        (self.folder / "game.cpp").write_text(blocks["cpp"], "utf-8")
        # A plugin of an engine is a shared library.
        plugin = "add_library(plugin SHARED game.cpp)\ntarget_link_libraries(plugin PRIVATE skewlab::transforms)\n"
        (self.folder / "CMakeLists.txt").write_text(blocks["cmake"] + plugin)
        build = self.folder / "build"
        output_of("cmake", "-S", self.folder, "-B", build, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.prefix}", "-DCMAKE_CXX_STANDARD=17",
                  "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror", "-DCMAKE_SHARED_LINKER_FLAGS=-Wl,--no-undefined")
        output_of("cmake", "--build", build)
        self.assertEqual(output_of(build / "game"), blocks["text"])
        headers = output_of("ninja", "-C", build, "-t", "deps")
        self.assertIn("/glm/", headers)
        self.assertNotRegex(headers, "nlohmann|utf8|fast_float")


unittest.main()
