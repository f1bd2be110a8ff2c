"""Drives the real window, on an X server of the test's own, with xdotool."""

import json
import os
import subprocess
import time

from PIL import ImageGrab

from harness import SKEWLAB, ProgramTest


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        read, write = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(write), "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"],
                                  pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        with os.fdopen(read) as number:
            self.env["DISPLAY"] = ":" + number.readline().strip()

    def x(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, capture_output=True,
                              text=True, timeout=60).stdout.strip()

    def start(self, *arguments):
        self.app = subprocess.Popen([SKEWLAB, *map(str, arguments)], cwd=self.folder, env=self.env)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)
        self.window = self.x("search", "--sync", "--all", "--onlyvisible", "--pid", self.app.pid, "--class", "skewlab").split()[0]
        self.x("windowmove", self.window, 0, 0, "windowfocus", self.window, "mousemove", 1000, 20)
        self.until(lambda: len(self.screen().getcolors(1 << 24)) > 100, "the first frame")
        self.settle()

    def until(self, condition, what, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition():
            self.assertIsNone(self.app.poll(), "skewlab has exited")
            self.assertLess(time.monotonic(), deadline, "timed out waiting for " + what)
            time.sleep(0.05)

    def cpu_ticks(self):
        with open(f"/proc/{self.app.pid}/stat") as stat:
            return sum(map(int, stat.read().rsplit(")", 1)[1].split()[11:13]))

    def settle(self):
        """Waits until the program has gone quiet."""
        def quiet():
            before = self.cpu_ticks()
            time.sleep(0.15)
            return self.cpu_ticks() == before
        self.until(quiet, "the window to go idle")

    def screen(self, box=None):
        return ImageGrab.grab(box, xdisplay=self.env["DISPLAY"]).convert("RGB")

    def title(self):
        return self.x("getwindowname", self.window)

    def key(self, *keys):
        self.x("key", *keys)
        self.settle()

    def type(self, text):
        self.x("type", "--", text)
        self.key("Return")

    def click(self, x, y):
        self.x("mousemove", x, y, "click", 1)
        self.settle()

    def drag(self, start, end, release=True):
        middle = [(a + b) // 2 for a, b in zip(start, end)]
        self.x("mousemove", *start, "mousedown", 1, "mousemove", *middle, "sleep", 0.05, "mousemove", *end)
        if release:
            self.x("mouseup", 1)
        self.settle()

    def saved(self, name="scene.json"):
        self.key("ctrl+s")
        self.until(lambda: "edited" not in self.title(), "the save")
        return json.loads((self.folder / name).read_text())
