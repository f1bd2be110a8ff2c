"""Measures skewlab and its peers in fresh processes, and compares medians. scripts/bench starts it under Xvfb."""

import argparse
import json
import os
import tempfile
from collections.abc import Callable

import editor
import figures
import growth
import npm
import own_work
import pixi
import sprites
from measure import Ratio, Results

PARTS: dict[str, Callable[[int], tuple[Results, list[Ratio]]]] = {
    "sprites": sprites.measure,
    "own": own_work.measure,
    "figures": figures.stills,
    "gif": figures.loops,
    "webp": figures.light_animations,
    "pixi": pixi.measure,
    "npm": npm.measure,
    "editor": editor.measure,
    "release": editor.against_release,
    "photos": growth.photos,
    "tenfold": growth.tenfold,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="one part; may be repeated")
    parser.add_argument("--quick", action="store_true", help="one round")
    parser.add_argument("--json", action="store_true", help="end with a line of JSON")
    arguments = parser.parse_args()
    table: dict[str, dict[str, float | bool]] = {}
    with tempfile.TemporaryDirectory(prefix="skewlab-bench-") as folder:
        os.chdir(folder)
        for part in arguments.only or PARTS:
            results, ratios = PARTS[part](1 if arguments.quick else 5)
            print(f"\n{part:34}{'wall ms':>10}{'CPU ms':>10}{'peak MiB':>10}{'longest ms':>12}")
            for name, sample in results.items():
                print(f"{name:34}{sample.wall_ms:10.2f}{sample.cpu_ms:10.2f}{sample.peak_mib:10.0f}{round(sample.longest_ms) or '':>12}")
            for name, value, target in ratios:
                table[name] = {"value": round(value, 3), "target": target, "met": value <= target}
                print(f"{name:34}{value:10.2f}  target {target:<6} {'met' if value <= target else 'MISSED'}", flush=True)
    if arguments.json:
        print(json.dumps({"ratios": table}))


if __name__ == "__main__":
    main()
