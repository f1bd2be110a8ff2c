"""Sprites, against the driver's floor, SFML and SDL2."""

import os
from collections import defaultdict

from measure import BENCH, Child, Ratio, Results, Sample, median, require_same

# The count, the side, the textures, and how they are drawn.
ROWS: dict[str, tuple[str, str, str, str]] = {
    "100k": ("100000", "4", "1", "plain"),
    "32px": ("10000", "32", "1", "plain"),
    "8tex": ("10000", "8", "8", "plain"),
    "keyed": ("100000", "4", "1", "keyed"),
}
PEERS: tuple[str, ...] = ("sfml", "sdl") if "DISPLAY" in os.environ else ()


def entries(row: str) -> dict[str, list[str]]:
    *work, mode = ROWS[row]
    found = {name: [name, *work, mode] for name in ("floor", "ours", *PEERS)}
    if mode == "plain":
        found |= {f"ours {look}": ["ours", *work, look] for look in ("tinted", "smooth")}
    if row == "8tex":
        found |= {f"{peer} atlas": [peer, *work, "atlas"] for peer in PEERS}
    if row == "100k" and PEERS:
        found["sfml-sprite"] = ["sfml-sprite", *work, mode]
    return {f"{row} {name}": words for name, words in found.items()}


def race(row: str, frames: int) -> dict[str, list[Sample]]:
    """A sample for each frame. The contenders take turns frame by frame."""
    children = {name: Child([BENCH, *words, str(frames), name + ".png"]) for name, words in entries(row).items()}
    for child in children.values():
        child.times()
    turns = [{name: child.times(prompt=True) for name, child in children.items()} for _ in range(frames)]
    peaks = {name: child.finish().ru_maxrss / 1024 for name, child in children.items()}
    for name in children:
        if "ours" not in name:
            require_same(name + ".png", f"{row} ours.png")
    return {name: [Sample(turn[name][0], turn[name][1], peaks[name]) for turn in turns] for name in children}


def measure(rounds: int) -> tuple[Results, list[Ratio]]:
    samples: dict[str, list[Sample]] = defaultdict(list)
    for row in list(ROWS) * rounds:
        for name, taken in race(row, 11).items():
            samples[name] += taken
    results = {name: median(taken) for name, taken in samples.items()}
    wall = {name: sample.wall_ms for name, sample in results.items()}
    ratios: list[Ratio] = []
    for row in ROWS:
        ours, floor = wall[f"{row} ours"], wall[f"{row} floor"]
        ratios.append((f"{row}: time / floor", ours / floor, 1.05))
        if row != "keyed":
            ratios.append((f"{row}: tinted / floor", wall[f"{row} ours tinted"] / floor, 1.15))
            ratios.append((f"{row}: smooth / hard edges", wall[f"{row} ours smooth"] / ours, 1.15))
        if peers := [wall[name] for name in entries(row) if name.split()[1] in PEERS]:
            ratios.append((f"{row}: time / fastest peer", ours / min(peers), 1))
    return results, ratios
