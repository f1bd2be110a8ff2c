"""The browser's player, against PixiJS's sprites and particles in the same Chromium: see web/tests/pixi_peer.js."""

import os
import subprocess
from pathlib import Path

from measure import BUILD, Ratio, Results, Sample, median

PIXI: str = "pixi.js@8"


def measure(rounds: int) -> tuple[Results, list[Ratio]]:
    root = BUILD.parent
    subprocess.run([root / "scripts/packages", "browser"], check=True, stdout=2)
    subprocess.run([root / "scripts/web", "player"], check=True, stdout=2)
    Path("package.json").write_text("{}")
    environment = {**os.environ, "PATH": f"{os.environ['PATH']}:{root}/build-web/tools/emscripten/bin",
                   "PIXI": str(Path("node_modules/pixi.js/dist/pixi.min.js").resolve())}
    for words in ["install", PIXI], ["ci", "--prefix", str(root / "web")]:
        subprocess.run(["npm", *words, "--silent", "--ignore-scripts"], check=True, env=environment)
    taken: dict[str, list[Sample]] = {}
    for _ in range(rounds):
        for line in subprocess.check_output(["node", root / "web/tests/pixi_peer.js"], env=environment, text=True).splitlines():
            if line.startswith("ROW "):
                name, time = line.removeprefix("ROW ").rsplit(" ", 1)
                taken.setdefault(name, []).append(Sample(0, float(time), 0))
    results = {name: median(samples) for name, samples in taken.items()}
    return results, [(f"{row}: time / PixiJS {peer}", results[f"{row} ours"].cpu_ms / results[f"{row} {peer}"].cpu_ms, aim)
                     for row in ("still", "moving") for peer, aim in (("sprites", 1), ("particles", 1.5))]
