import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"


@unittest.skipUnless(Path("/usr/bin/apt-get").exists(), "the check is for systems with apt")
class Scripts(unittest.TestCase):
    def on(self, release, *command):
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(release)
            file.flush()
            return subprocess.run(command, env={**os.environ, "SKEWLAB_OS_RELEASE": file.name}, capture_output=True, text=True, check=False)

    def test_run_says_that_ubuntu_22_04_is_too_old(self):
        result = self.on('ID=ubuntu\nVERSION_ID="22.04"\n', SCRIPTS / "run", "--version")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, r"(?s)Ubuntu 24.04.*glad.*M\+")

    def test_later_releases_pass(self):
        for release in ('ID=ubuntu\nVERSION_ID="24.04"\n', 'ID=debian\nVERSION_ID="13"\n', "ID=debian\n"):
            self.assertEqual(self.on(release, SCRIPTS / "packages", "build").returncode, 0)


unittest.main()
