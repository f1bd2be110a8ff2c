"""The editor's frames, and the menko simulator."""

from functools import partial

from measure import BENCH, Ratio, Results, in_turns, timed_within, whole

EXAMPLES: tuple[str, ...] = ("rotation", "plane", "product", "steps", "chain", "perspective", "box", "corners", "slam")
ORBITS: tuple[str, ...] = tuple("orbit:" + name for name in ("volume", "turns", "gimbal", "slerp", "camera", "pipeline", "mesh"))
FRAMES: tuple[str, ...] = ("drag", "transition", "throw", *("builtin:" + name for name in EXAMPLES), *ORBITS)


def measure(rounds: int) -> tuple[Results, list[Ratio]]:
    steps = dict.fromkeys(FRAMES, 100) | {"crowd-pick": 40, "crowd-undo": 6, "crowd-save": 2, "simulator": 500, "simulator-throw": 500}
    results = in_turns(rounds, {what: partial(timed_within, what, str(count)) for what, count in steps.items()})
    results |= in_turns(rounds, {"first frame": partial(whole, BENCH, "first-frame", "1")})
    aims = dict.fromkeys(FRAMES, 16.7) | {"crowd-pick": 16, "crowd-undo": 100, "orbit:mesh": 33.3}
    return results, [(f"{what}: ms a frame", results[what].wall_ms, aim) for what, aim in aims.items()]
