"""Includes run one way: a folder of app/ includes only from those that app/CMakeLists.txt says it uses."""

import re
import unittest
from pathlib import Path

APP = Path(__file__).resolve().parents[2] / "app"

# Headers, and the only places that may include them.
CONFINED = {
    r"imgui.*": ("ui/",),
    r"GLFW/.*": ("ui/shell/window.cpp",),
    r"EGL/.*": ("gpu/context.cpp",),
    r"glad/.*": ("gpu/",),
    r"windows\.h|io\.h": ("platform/windows/",),
    r"mach-o/.*": ("platform/macos/",),
    r"unistd\.h|dlfcn\.h|spawn\.h": ("platform/posix/", "platform/linux/", "platform/macos/"),
    r"fcntl\.h|sys/.*": ("platform/posix/", "platform/linux/", "platform/macos/", "platform/windows/"),
}

# What the player is made of has no threads, clock or files, so that it runs wherever there is a framebuffer.
PORTABLE = ("player/", "editor/", "figure/", "draw/", "menko/", "math/",
            "kinds/", "eval/", "model/", "expr/", "engines/", "base/")
NOT_PORTABLE = re.compile(r"std::(async|j?thread|future|chrono|filesystem|[io]?fstream)\b|\b(read|write)_file\(|\bopen_scene\(")


def usable_folders():
    """For each folder, itself and all that it uses, directly or not."""
    usable = {}
    for folder, rest in re.findall(r"^skewlab_library\((\S+)([^)]*)\)", (APP / "CMakeLists.txt").read_text(), re.M):
        uses = rest.split("LINKS")[0].replace("USES", "").split()
        usable[folder] = {folder}.union(*(usable[used] for used in uses))
    return usable


USABLE = usable_folders()


def folder_of(name):
    return next((folder for folder in USABLE if name.startswith(folder + "/")), None)


def faults(name, text):
    if folder_of(name) is None:
        return [f"{name} is in no library"]
    found = []
    for header in re.findall(r'^\s*#\s*include "(.*)"', text, re.M):
        if folder_of(header) not in USABLE[folder_of(name)] or ".." in header:
            found.append(f"{name} may not include {header}")
    for header in re.findall(r"^\s*#\s*include <(.*)>", text, re.M):
        for pattern, places in CONFINED.items():
            if re.fullmatch(pattern, header) and not name.startswith(places):
                found.append(f"{name} may not include {header}")
    if name.startswith(PORTABLE):
        found += [f"{name} may not use {match[0]}" for match in NOT_PORTABLE.finditer(text)]
    return found


class Includes(unittest.TestCase):
    def test_every_file_keeps_to_its_place(self):
        files = list(APP.rglob("*.?pp"))
        self.assertGreater(len(files), 200)
        self.assertEqual([fault for file in files for fault in faults(file.relative_to(APP).as_posix(), file.read_text("utf-8"))], [])

    def test_a_wrong_include_is_caught(self):
        for name, text in (("math/a.cpp", '#include "base/error.hpp"'), ("player/a.cpp", '#include "ui/widgets/look.hpp"'),
                           ("player/a.cpp", "#include <imgui.h>"), ("player/a.cpp", '#include "files/recovery.hpp"'),
                           ("player/a.cpp", "std::async(f)"), ("ui/widgets/a.cpp", '#include "ui/panels/editing.hpp"'),
                           ("model/a.cpp", '#include "model/../gpu/atlas.hpp"'), ("stray/a.cpp", ""),
                           ("export/a.cpp", '#include "gpu/renderer.hpp"'), ("engines/a.cpp", '#include "platform/file.hpp"'),
                           ("base/a.cpp", "std::filesystem::exists(a)"), ("eval/a.cpp", "read_file(a)")):
            self.assertEqual(len(faults(name, text)), 1, (name, text))
        self.assertEqual(faults("player/a.cpp", '#include "base/error.hpp"'), [])


unittest.main()
