"""The editor's frames, and the menko simulator."""

import subprocess
from functools import partial

from measure import BENCH, BUILD, Ratio, Results, in_turns, timed_within, whole

EXAMPLES: tuple[str, ...] = ("rotation", "plane", "product", "steps", "chain", "perspective", "box", "corners", "slam")
ORBITS: tuple[str, ...] = tuple("orbit:" + name for name in ("volume", "turns", "gimbal", "slerp", "camera", "pipeline", "mesh"))
FRAMES: tuple[str, ...] = ("drag", "transition", "throw", *("builtin:" + name for name in EXAMPLES), *ORBITS)


def measure(rounds: int) -> tuple[Results, list[Ratio]]:
    steps = dict.fromkeys(FRAMES, 100) | {"crowd-pick": 40, "crowd-drag": 20, "crowd-undo": 6, "crowd-save": 2}
    steps |= {"simulator": 500, "simulator-throw": 500}
    results = in_turns(rounds, {what: partial(timed_within, what, str(count)) for what, count in steps.items()})
    results |= in_turns(rounds, {"first frame": partial(whole, BENCH, "first-frame", "1")})
    aims = dict.fromkeys(FRAMES, 16.7) | {"crowd-pick": 16, "crowd-undo": 100, "orbit:mesh": 33.3}
    return results, [(f"{what}: ms a frame", results[what].wall_ms, aim) for what, aim in aims.items()]


def against_release(rounds: int) -> tuple[Results, list[Ratio]]:
    """The heaviest frames, in turns with those of an earlier release, which is built from git the first time."""
    release = "e9ded46"
    source = BUILD / release
    if not (source / "build/skewlab_bench").exists():
        source.mkdir(exist_ok=True)
        subprocess.run(["tar", "x"], input=subprocess.check_output(["git", "archive", release], cwd=BUILD.parent), cwd=source, check=True)
        for words in ["-B", "build", "-G", "Ninja", "-DSKEWLAB_BENCH=ON"], ["--build", "build", "--target", "skewlab_bench"]:
            subprocess.run(["cmake", *words], cwd=source, check=True, stdout=2)

    works = "throw", "builtin:box"
    programs = {"now": BENCH, release: str(source / "build/skewlab_bench")}
    results = in_turns(rounds, {f"{what} {name}": partial(timed_within, what, "100", program=file)
                                for what in works for name, file in programs.items()})
    return results, [(f"{what}: time / {release}", results[f"{what} now"].wall_ms / results[f"{what} {release}"].wall_ms, 0.67)
                     for what in works]
