"""Child processes, and the times and memory that they take."""

import os
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

BUILD: Path = Path(__file__).resolve().parent.parent / "build"
SKEWLAB: str = str(BUILD / "skewlab")
BENCH: str = str(BUILD / "skewlab_bench")


@dataclass
class Sample:
    wall_ms: float
    cpu_ms: float
    peak_mib: float
    longest_ms: float = 0


Results = dict[str, Sample]
# A row's name, its figure, and the most that is aimed at.
Ratio = tuple[str, float, float]


class Child:
    def __init__(self, command: Sequence[str]) -> None:
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors, bufsize=0)

    def times(self, prompt: bool = False) -> list[float]:
        """The next line that it prints."""
        assert self.process.stdin is not None and self.process.stdout is not None
        if prompt:
            self.process.stdin.write(b"\n")
        line = self.process.stdout.readline()
        if not line:
            self.finish()
        return [float(word) for word in line.split()]

    def finish(self) -> resource.struct_rusage:
        assert self.process.stdin is not None
        self.process.stdin.close()
        usage: resource.struct_rusage
        _, status, usage = os.wait4(self.process.pid, 0)
        if status != 0:
            self.errors.seek(0)
            raise SystemExit(f"{self.process.args!r} failed:\n{self.errors.read().decode()}")
        return usage


def whole(*command: str) -> Sample:
    """From the start of the process to its end."""
    start = time.perf_counter()
    usage = Child(command).finish()
    return Sample(1000 * (time.perf_counter() - start), 1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss / 1024)


def timed_within(*words: str, program: str = BENCH) -> Sample:
    """What skewlab_bench prints for one of its steps."""
    child = Child([program, *words])
    wall, cpu, longest = child.times()
    return Sample(wall, cpu, child.finish().ru_maxrss / 1024, longest)


def median(samples: Sequence[Sample]) -> Sample:
    return Sample(*(statistics.median(column) for column in zip(*(vars(sample).values() for sample in samples), strict=True)))


def in_turns(rounds: int, runs: dict[str, Callable[[], Sample]]) -> Results:
    """They take turns, so that a slow spell of the machine falls on them all."""
    taken = [{name: run() for name, run in runs.items()} for _ in range(rounds)]
    return {name: median([one[name] for one in taken]) for name in runs}


def require_same(first: str, second: str) -> None:
    a, b = (Image.open(name).convert("RGB") for name in (first, second))
    error = max(ImageStat.Stat(ImageChops.difference(a, b)).mean)
    if a.size != b.size or error > 1.5 or max(ImageStat.Stat(a).stddev) < 5:
        raise SystemExit(f"The pictures {first} and {second} do not agree: mean error {error:.2f} of 255.")
