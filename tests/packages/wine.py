"""Runs the Windows zip under Wine, which needs an X server even where no window is seen."""

import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from desktop import WindowTest, start_x_server
from released import VERSION, package


def windows_name(path):
    return "Z:" + str(path).replace("/", "\\")


class WineTest(WindowTest):
    screen_size = "1920x1080"

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="skewlab-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name) / "wine"
        cls.wine_env = {
            "DISPLAY": start_x_server(cls.addClassCleanup, cls.screen_size), "WINEPREFIX": str(cls.prefix), "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "LC_ALL": "C.UTF-8",
            "MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_GLSL_VERSION_OVERRIDE": "330",
        }
        quietly = {"env": {**os.environ, **cls.wine_env}, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        cls.prefix.mkdir()
        subprocess.run(["wineserver", "--persistent"], check=True, **quietly)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--wait"], **quietly)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], **quietly)
        subprocess.run(["wineboot", "--init"], check=True, **quietly)
        subprocess.run(["winecfg", "-v", "win10"], check=True, **quietly)
        for name in ("NotoSans-Regular.ttf", "NotoSansHebrew-Regular.ttf", "NotoSansArabic-Regular.ttf", "NotoColorEmoji.ttf"):
            shutil.copy(Path("/usr/share/fonts/truetype/noto", name), cls.prefix / "drive_c/windows/Fonts")

        downloads = Path(folder.name) / "ダウンロード (1)"
        with zipfile.ZipFile(package("skewlab-VERSION-windows-x86_64.zip")) as archive:
            archive.extractall(downloads)
        [cls.top] = downloads.iterdir()
        assert cls.top.name == f"skewlab-{VERSION}-windows-x86_64"
        cls.program = ("wine", cls.top / "skewlab.com")

    def display(self):
        return self.wine_env["DISPLAY"]

    def setUp(self):
        super().setUp()
        del self.env["XDG_CONFIG_HOME"]
        self.env.update(self.wine_env)

    def wine(self, *words, env=None, **options):
        return subprocess.run(["wine", *map(str, words)], cwd=self.folder, env={**self.env, **(env or {})}, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=900, check=False, **options)

    def find_window(self, title):
        return self.x("search", "--sync", "--onlyvisible", "--name", title).split()[-1]
