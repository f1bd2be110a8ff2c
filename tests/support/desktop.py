"""Drives the real window, on an X server of the test's own, with xdotool.

The window reports its controls and its state in a file (app/ui/shell/test_report.hpp), so a test finds a control by
its name, and waits for its input to be taken and not for time to pass.
"""

import itertools
import json
import os
import subprocess
import time

from PIL import ImageGrab

from harness import ProgramTest


class ReportingTest(ProgramTest):
    """A running window, on any display server."""

    launches = itertools.count()

    def launch(self, *arguments, **options):
        self.report_file = self.folder / ".config" / f"report-{next(self.launches)}.json"
        self.app = subprocess.Popen([*self.program, *map(str, arguments)], cwd=self.folder,
                                    env={**self.env, "SKEWLAB_REPORT": str(self.report_file)}, **options)
        self.addCleanup(self.app.wait)
        self.addCleanup(self.app.kill)
        self.until(self.report_file.exists, "the first frame")

    def until(self, condition, what, seconds=90):
        """Returns the condition's first true value."""
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            self.assertIsNone(self.app.poll(), "skewlab has exited")
            self.assertLess(time.monotonic(), deadline, "timed out waiting for " + what)
            time.sleep(0.01)
        return value

    def report(self):
        return json.loads(self.report_file.read_text())

    def settle(self, condition=lambda report: True):
        """Waits until the window has nothing more to draw, and its report meets the condition."""
        self.until(lambda: not (report := self.report())["busy"] and condition(report), "the window to go idle")

    def box(self, name):
        """Of the one control whose name ends like this: "skewX/field"."""
        def matches():
            return [box for path, box in self.report()["controls"].items() if f"/{path}".endswith(f"/{name}")]
        [box] = self.until(matches, "the control " + name)
        return box

    def place(self, name):
        left, top, right, bottom = self.box(name)
        return round((left + right) / 2), round((top + bottom) / 2)

    def on_screen(self, x, y):
        """Where a point of the stage is."""
        scale, left, top = self.report()["view"]
        return round(left + x * scale), round(top + y * scale)


def start_x_server(add_cleanup, size="1600x900"):
    """Returns its DISPLAY."""
    read, write = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(write), "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset"],
                              pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    add_cleanup(server.wait)
    add_cleanup(server.terminate)
    with os.fdopen(read) as number:
        return ":" + number.readline().strip()


class WindowTest(ReportingTest):
    def setUp(self):
        super().setUp()
        self.env["DISPLAY"] = self.display()

    def display(self):
        return start_x_server(self.addCleanup)

    def x(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, capture_output=True,
                              text=True, timeout=60).stdout.strip()

    def start(self, *arguments):
        self.launch(*arguments)
        self.window = self.x("search", "--sync", "--all", "--onlyvisible", "--pid", self.app.pid, "--class", "skewlab").split()[0]
        self.x("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window, "mousemove", 999, 20)
        self.point(1000, 20)

    def cpu_ticks(self):
        with open(f"/proc/{self.app.pid}/stat") as stat:
            return sum(map(int, stat.read().rsplit(")", 1)[1].split()[11:13]))

    def screen(self, box=None):
        return ImageGrab.grab(box, xdisplay=self.env["DISPLAY"]).convert("RGB")

    def stage(self):
        return self.screen((*self.on_screen(0, 0), *self.on_screen(1280, 720)))

    def title(self):
        return self.x("getwindowname", self.window)

    def send(self, releases, *arguments):
        """Runs xdotool, and waits until the window has dealt with the keys and buttons that it lets go of."""
        wanted = self.report()["releases"] + releases
        self.x(*arguments)
        self.settle(lambda report: report["releases"] >= wanted)

    def key(self, *keys):
        self.send(sum(len(key.split("+")) for key in keys), "key", *keys)

    def type(self, text, then="Return"):
        self.send(len(text), "type", "--", text)
        if then:
            self.key(then)

    def point(self, x, y):
        self.x("mousemove", x, y)
        self.settle(lambda report: report["pointer"] == [x, y])

    def click(self, name):
        self.point(*self.place(name))
        self.send(1, "click", 1)

    def drag(self, start, end, release=True):
        self.point(*start)
        self.x("mousedown", 1)
        self.point(*((a + b) // 2 for a, b in zip(start, end)))
        self.point(*end)
        if release:
            self.send(1, "mouseup", 1)

    def saved(self, name="scene.json"):
        self.key("ctrl+s")
        self.until(lambda: "edited" not in self.title(), "the save")
        return json.loads((self.folder / name).read_text())
