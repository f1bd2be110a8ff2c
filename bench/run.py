"""Runs every contender in turn, in fresh processes, and compares medians. scripts/bench starts it under Xvfb."""

import argparse
import json
import os
import resource
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

BUILD: Path = Path(__file__).resolve().parent.parent / "build"
SKEWLAB: str = str(BUILD / "skewlab")
BENCH: str = str(BUILD / "skewlab_bench")
WORKS: dict[str, list[str]] = {"100k": ["100000", "4", "1"], "32px": ["10000", "32", "1"], "8tex": ["10000", "8", "8"]}
PEERS: tuple[str, ...] = ("sfml", "sdl")


@dataclass
class Sample:
    wall_ms: float
    cpu_ms: float
    peak_mib: float


class Child:
    def __init__(self, command: list[str]) -> None:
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
        _, status, usage = os.wait4(self.process.pid, 0)
        if status != 0:
            self.errors.seek(0)
            raise SystemExit(f"{self.process.args!r} failed:\n{self.errors.read().decode()}")
        return usage


def measure(command: list[str], per_step: bool) -> Sample:
    """The times of the whole process, or those that it prints for one of its steps."""
    start = time.perf_counter()
    child = Child(command)
    printed = child.times() if per_step else []
    usage = child.finish()
    wall, cpu = printed or (1000 * (time.perf_counter() - start), 1000 * (usage.ru_utime + usage.ru_stime))
    return Sample(wall, cpu, usage.ru_maxrss / 1024)


def race(work: str, frames: int) -> dict[str, list[Sample]]:
    """A sample for each frame. The contenders take turns, so that a slow spell of the machine falls on them all."""
    entries = {f"{work} {name}": [name, *WORKS[work], "plain"] for name in ("floor", "ours", *PEERS)}
    entries[f"{work} ours tinted"] = ["ours", *WORKS[work], "tinted"]
    if work == "100k":
        entries["100k sfml-sprite"] = ["sfml-sprite", *WORKS[work], "plain"]
        entries["10k ours"] = ["ours", "10000", "4", "1", "plain"]
    else:
        entries[f"{work} ours smooth"] = ["ours", *WORKS[work], "smooth"]
    children = {name: Child([BENCH, *words, str(frames), name + ".png"]) for name, words in entries.items()}
    for child in children.values():
        child.times()
    turns = [{name: child.times(prompt=True) for name, child in children.items()} for _ in range(frames)]
    peaks = {name: child.finish().ru_maxrss / 1024 for name, child in children.items()}
    return {name: [Sample(turn[name][0], turn[name][1], peaks[name]) for turn in turns] for name in children}


def commands(quick: bool) -> dict[str, tuple[list[str], bool]]:
    """By name: a command, and whether it times itself. Writes the files that they read."""
    runs: dict[str, tuple[list[str], bool]] = {}
    figure = {"image": "builtin:jellyfish", "x": 520, "y": 240, "skewX": 30, "overlays": ["grid", "basis"]}
    Path("figure.json").write_text(json.dumps({"entities": [figure]}))
    render = [SKEWLAB, "render", "figure.json", "--size", "1920x1080", "-o"]
    subprocess.run([*render, "figure.svg"], check=True)
    runs["figure ours"] = ([*render, "figure ours.png"], False)
    runs["figure chromium"] = (
        ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--hide-scrollbars", "--user-data-dir=profile", "--window-size=1920,1080",
         *(["--no-sandbox"] if os.geteuid() == 0 else []), "--screenshot=figure chromium.png", Path("figure.svg").resolve().as_uri()], False)

    keys = {"skewX": [{"time": 0, "value": -40}, {"time": 4, "value": 40}]}
    Path("loop.json").write_text(json.dumps({"entities": [{**figure, "keys": keys}]}))
    loop = [SKEWLAB, "render", "loop.json", "--size", "640x360"]
    subprocess.run([*loop, "--no-scene", "-o", "frames/{frame}.png"], check=True)
    runs["gif ours"] = ([*loop, "-o", "ours.gif"], False)
    runs["gif ours, 10 frames"] = ([*loop, "--fps", "2.5", "-o", "short.gif"], False)
    runs["gif ffmpeg"] = (["ffmpeg", "-y", "-framerate", "25", "-i", "frames/%04d.png", "-vf",
                           "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none", "ffmpeg.gif"], False)

    for what in ("drag", "transition", "throw"):
        runs["editor " + what] = ([BENCH, what, "10" if quick else "40"], True)
    runs["editor first frame"] = ([BENCH, "first-frame", "1"], False)
    for what in () if quick else ("crowd-pick", "crowd-undo", "crowd-save"):
        runs["editor " + what] = ([BENCH, what, "4"], True)
    runs["menko, a simulated second"] = ([BENCH, "simulator", "500"], True)
    runs["menko, a throw"] = ([BENCH, "simulator-throw", "500"], True)
    return runs


def check_pictures() -> None:
    pairs = [(f"{work} {other}", f"{work} ours") for work in WORKS for other in ("floor", *PEERS)]
    for first, second in [*pairs, ("100k sfml-sprite", "100k ours"), ("figure chromium", "figure ours")]:
        a, b = (Image.open(name + ".png").convert("RGB") for name in (first, second))
        error = max(ImageStat.Stat(ImageChops.difference(a, b)).mean)
        if a.size != b.size or error > 1.5 or max(ImageStat.Stat(a).stddev) < 5:
            raise SystemExit(f"The pictures of '{first}' and '{second}' do not agree: mean error {error:.2f} of 255.")


def ratios(results: dict[str, Sample]) -> dict[str, dict[str, float | bool]]:
    wall = {name: sample.wall_ms for name, sample in results.items()}
    table: dict[str, dict[str, float | bool]] = {}

    def add(name: str, value: float, target: float, at_least: bool = False) -> None:
        table[name] = {"value": round(value, 3), "target": target, "met": value >= target if at_least else value <= target}

    for work in WORKS:
        add(f"{work}: time / floor", wall[f"{work} ours"] / wall[f"{work} floor"], 1.05)
        add(f"{work}: tinted / floor", wall[f"{work} ours tinted"] / wall[f"{work} floor"], 1.15)
        best_peer = min(wall[f"{work} {peer}"] for peer in PEERS)
        add(f"{work}: time / faster peer", wall[f"{work} ours"] / best_peer, {"100k": 1, "32px": 1.05, "8tex": 0.5}[work])
    add("100k: speed-up over sf::Sprite", wall["100k sfml-sprite"] / wall["100k ours"], 1.4, True)
    for work in ("32px", "8tex"):
        add(f"{work}: smooth / hard edges", wall[f"{work} ours smooth"] / wall[f"{work} ours"], 1.15)
    add("figure: speed-up over Chromium", wall["figure chromium"] / wall["figure ours"], 7, True)
    add("figure: peak MiB", results["figure ours"].peak_mib, 130)
    add("gif: time / ffmpeg", wall["gif ours"] / wall["gif ffmpeg"], 1)
    add("gif: size / ffmpeg", os.path.getsize("ours.gif") / os.path.getsize("ffmpeg.gif"), 1.1)
    add("10x entities: time", wall["100k ours"] / wall["10k ours"], 11)
    add("10x frames: time", wall["gif ours"] / wall["gif ours, 10 frames"], 11)
    add("10x frames: memory", results["gif ours"].peak_mib / results["gif ours, 10 frames"].peak_mib, 1.1)
    for what in ("drag", "transition", "throw"):
        add(f"editor {what}: frames a second", 1000 / wall["editor " + what], 60, True)
    add("menko: times real time", 1000 / wall["menko, a simulated second"], 1000, True)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one short round")
    parser.add_argument("--json", action="store_true", help="end with a line of JSON")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="skewlab-bench-") as folder:
        os.chdir(folder)
        runs = commands(arguments.quick)
        samples: dict[str, list[Sample]] = defaultdict(list)
        for _ in range(1 if arguments.quick else 5):
            for work in WORKS:
                for name, taken in race(work, 5 if arguments.quick else 11).items():
                    samples[name] += taken
            for name, (command, per_step) in runs.items():
                samples[name].append(measure(command, per_step))
        check_pictures()
        results = {name: Sample(*(statistics.median(column) for column in zip(*(vars(s).values() for s in taken))))
                   for name, taken in samples.items()}
        table = ratios(results)
    print(f"{'':28}{'wall ms':>10}{'CPU ms':>10}{'peak MiB':>10}")
    for name, sample in results.items():
        print(f"{name:28}{sample.wall_ms:10.2f}{sample.cpu_ms:10.2f}{sample.peak_mib:10.0f}")
    print()
    for name, row in table.items():
        print(f"{name:38}{row['value']:10.2f}  target {row['target']:<6} {'met' if row['met'] else 'MISSED'}")
    if arguments.json:
        print(json.dumps({"ratios": table}))


if __name__ == "__main__":
    main()
