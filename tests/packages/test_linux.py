"""The Linux archive, in Debian 13 with nothing but what a test installs, and on this machine."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

from desktop import WindowTest
from harness import ProgramTest, largest_difference
from released import BUILT_INS, CASES, MANUAL, VERSION, native, package, write_rich_scene

TOP = f"skewlab-{VERSION}-linux-x86_64"


def unpack(folder):
    with tarfile.open(package("skewlab-VERSION-linux-x86_64.tar.gz")) as archive:
        assert {name.split("/")[0] for name in archive.getnames()} == {TOP}
        archive.extractall(folder)
    return Path(folder) / TOP


def temporary_folder(add_cleanup):
    folder = tempfile.TemporaryDirectory(prefix="skewlab-test-")
    add_cleanup(folder.cleanup)
    return Path(folder.name)


def mirror():
    lines = subprocess.check_output(["apt-get", "indextargets", "--format", "$(RELEASE) $(REPO_URI)"], text=True).splitlines()
    return next(line.split()[1] for line in lines if line.startswith("bookworm "))


@unittest.skipUnless(os.geteuid() == 0, "chroot needs root")
class InDebian13(ProgramTest):
    """The roots are unpacked and not configured, so they have no caches and no settings that a script would write."""

    def enter_root_with(self, *packages):
        root = temporary_folder(self.addCleanup) / "root"
        subprocess.run(["mmdebstrap", "--quiet", "--variant=extract", "--include=" + ",".join(packages), "trixie", root, mirror()],
                       check=True)
        for name in ("lib", "lib64"):
            if not (root / name).exists():
                (root / name).symlink_to("usr/" + name)
        unpack(root / "opt/an odd name, 日本語")
        self.root, self.folder = root, root / "work"
        for name in ("work", "proc", "tmp"):
            (root / name).mkdir(exist_ok=True)
        # The mount ends with the process.
        self.program = ("unshare", "--fork", "--pid", "--mount-proc", f"--root={root}", "--wd=/work",
                        f"/opt/an odd name, 日本語/{TOP}/bin/skewlab")
        self.env = {"PATH": os.environ["PATH"], "HOME": "/tmp"}

    def test_with_glibc_alone(self):
        self.enter_root_with("libc6")
        self.assertEqual(list(self.root.glob("usr/lib/*/lib[Es][Gt][Ld]*")), [], "there is an EGL or a C++ library")
        self.assertEqual(self.skewlab("inspect", "builtin:plane").stdout, native("inspect", "builtin:plane"))
        shutil.copy(CASES / "photo.avif", self.folder)
        shutil.copy(CASES / "logo.svg", self.folder)
        for scene in ("builtin:plane", "photo.avif", "logo.svg"):
            for extension in ("svg", "pdf"):
                self.assertEqual(self.skewlab("render", scene, "-o", f"ours.{extension}").stderr, "")
                native("render", scene, "-o", f"native.{extension}", cwd=self.folder)
                self.assertEqual((self.folder / f"ours.{extension}").read_bytes(), (self.folder / f"native.{extension}").read_bytes())
        self.assertRegex(self.refused("render", "builtin:plane", "-o", "a.png"), "OpenGL 3.3.*libegl1")

    def test_with_the_gl_driver(self):
        self.enter_root_with("libegl1", "libgl1-mesa-dri")
        fonts = self.root / "usr/share/fonts"
        fonts.mkdir()
        for name in ("NotoSans-Regular.ttf", "NotoSansHebrew-Regular.ttf"):
            shutil.copy(Path("/usr/share/fonts/truetype/noto", name), fonts)
        shutil.copy(CASES / "photo.avif", self.folder)
        scenes = ["builtin:shear", "builtin:menko", "builtin:plane", "photo.avif", write_rich_scene(self.folder)]
        self.assertEqual(self.skewlab("render", *scenes, "-o", "ours/{name}.png", "--strict").stderr, "")
        # That is another Mesa, so this allows what --check does.
        native("render", *scenes, "-o", "ours/{name}.png", "--check", cwd=self.folder)
        self.skewlab("render", "builtin:shear", "-o", "page.html")
        self.assertGreater((self.folder / "page.html").stat().st_size, 500_000)


class Here(WindowTest):
    @classmethod
    def setUpClass(cls):
        cls.top = unpack(temporary_folder(cls.addClassCleanup))
        cls.program = (cls.top / "bin/skewlab",)

    def test_the_manual_states_the_glibc_that_it_needs(self):
        symbols = subprocess.check_output(["objdump", "-T", *self.program, *self.top.glob("lib/skewlab/*")], text=True)
        newest = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", symbols))
        self.assertIn(f"glibc 2.{newest} or later", MANUAL)

    def test_every_built_in_is_as_the_build_draws_it(self):
        self.skewlab("render", *BUILT_INS, "-o", "{name}.png", "--time", 0.5)
        native("render", *BUILT_INS, "-o", "{name}.png", "--time", 0.5, "--check", "--exact", cwd=self.folder)

    def test_the_window_through_a_link(self):
        (self.folder / "skewlab").symlink_to(*self.program)
        self.program = (self.folder / "skewlab",)
        self.start("present", "builtin:talk")
        first = self.render("builtin:talk", "--slide", 1, "--size", "1600x900")
        self.until(lambda: largest_difference(self.screen(), first) <= 2, "the first slide, as exported")

    def test_it_says_what_it_bundles(self):
        listed = (self.top / "share/doc/skewlab/third_party/SOURCES.txt").read_text()
        for name in ("librsvg2-2", "libavif15", "libfribidi0", "glfw3", "fonts-inter"):
            self.assertRegex(listed, f"(?m)^{name}: Debian's source package ")
            self.assertIn("Copyright", (self.top / f"share/doc/skewlab/third_party/{name}.txt").read_text())


unittest.main()
