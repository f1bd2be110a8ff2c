"""The program's own work in a frame of a large scene, apart from the driver's: see bench/own_work.cpp."""

import statistics

from measure import BENCH, Child, Ratio, Results, Sample

ROWS: tuple[str, ...] = (
    "still-entities", "still-copies", "hover-entities", "hover-copies", "drag-entities", "drag-copies",
    "keyed-entities", "keyed-floor", "linked-copies", "linked-floor", "swarm",
)


def measure(rounds: int) -> tuple[Results, list[Ratio]]:
    def run(row: str) -> list[float]:
        child = Child([BENCH, "own", row, "41"])
        return [*child.times(), child.finish().ru_maxrss / 1024]

    taken = [{row: run(row) for row in ROWS} for _ in range(rounds)]
    wall, cpu, uploaded, memory, peak = (
        {row: statistics.median(one[row][column] for one in taken) for row in ROWS} for column in range(5))
    ratios: list[Ratio] = []
    for sort, most_memory in ("entities", 400), ("copies", 100):
        ratios += [
            (f"still {sort}: ms a frame", wall[f"still-{sort}"], 1),
            (f"still {sort}: bytes uploaded", uploaded[f"still-{sort}"], 0),
            (f"still {sort}: bytes each", memory[f"still-{sort}"], most_memory),
            (f"hover {sort}: ms a frame", wall[f"hover-{sort}"], 4),
            (f"drag {sort}: ms a frame", wall[f"drag-{sort}"], 4),
        ]
    ratios += [
        ("keyed: time / floor", wall["keyed-entities"] / wall["keyed-floor"], 1.5),
        ("linked: time / floor", wall["linked-copies"] / wall["linked-floor"], 3),
    ]
    return {f"{row} ({uploaded[row]:,.0f} B)": Sample(wall[row], cpu[row], peak[row]) for row in ROWS}, ratios
