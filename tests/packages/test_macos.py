"""What is particular to macOS compiles for it. Nothing can be linked or run without Apple's SDK."""

import subprocess
import unittest

from harness import ProgramTest
from released import ROOT


class MacOs(ProgramTest):
    def test_the_platform_files_compile(self):
        sources = [file for folder in ("", "posix", "macos") for file in (ROOT / "app/platform" / folder).glob("*.cpp")]
        self.assertIn(ROOT / "app/platform/macos/system.cpp", sources)
        (self.folder / "all.cpp").write_text("".join(f'#include "{source}"\n' for source in sources))
        subprocess.run([ROOT / "scripts/conda-packages", ROOT / "build-tools/zig", "zig=0.15"], check=True)
        subprocess.run([ROOT / "build-tools/zig/bin/zig", "c++", "-target", "aarch64-macos", "-std=c++20", "-Wall", "-Wextra", "-Werror",
                        "-Wno-nullability-completeness", f"-I{ROOT / 'app'}", "-c", "all.cpp", "-o", "all.o"],
                       cwd=self.folder, env={**self.env, "ZIG_GLOBAL_CACHE_DIR": str(self.folder / "cache")}, check=True)
        self.assertEqual((self.folder / "all.o").read_bytes()[:8], bytes.fromhex("cffaedfe 0c000001"), "it is not Mach-O for ARM64")


unittest.main()
