"""A write that cannot finish leaves the old file whole, and says so."""

import resource
import signal
import subprocess
import unittest

from harness import SKEWLAB, ProgramTest


class FailedWrites(ProgramTest):
    def on_a_small_disk(self, prepare, name):
        """Renders over a file on a 16 KiB disk. Returns the message, having checked what is left on the disk."""
        mount = "mount -t tmpfs -o size=16k disk disk"
        (self.folder / "disk").mkdir(exist_ok=True)
        private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
        if subprocess.run([*private, mount], cwd=self.folder, capture_output=True).returncode != 0:
            self.skipTest("this system does not let a test mount a disk of its own")
        script = f'{mount} && cd disk && echo old > "$1" && {prepare} && "$0" render builtin:shear -o "$1"; echo $?; ls -A; cat "$1"'
        result = subprocess.run([*private, script, SKEWLAB, name], cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=300)
        self.assertEqual(result.stdout.split(), ["1", name, "old"])
        self.assertIn("Nothing was changed", result.stderr)
        return result.stderr

    def test_a_full_disk(self):
        for name in ("a.png", "a.svg", "a.gif", "a.webp"):
            self.assertIn("No space left", self.on_a_small_disk("true", name))

    def test_a_read_only_folder(self):
        self.assertIn("Read-only", self.on_a_small_disk("mount -o remount,ro,bind .", "a.png"))

    def test_a_limit_on_file_size(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
        (self.folder / "a.svg").write_bytes(b"old")
        self.assertIn("Nothing was changed", self.refused("render", "builtin:shear", "-o", "a.svg", preexec_fn=limit))
        self.assertEqual((self.files(), (self.folder / "a.svg").read_bytes()), (["a.svg"], b"old"))


unittest.main()
