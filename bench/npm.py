"""The npm package, against mermaid-cli with Debian's Chromium."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from measure import BUILD, SKEWLAB, Ratio, Results, Sample, in_turns, median, whole

# The last release that runs under Node 20.
MERMAID: str = "@mermaid-js/mermaid-cli@11"
CHART: str = "flowchart LR\n  A[Read] --> B[Load] --> C[Compile] --> D[Run] --> E[Draw]\n"
# It prints the milliseconds of each built-in that needs no GL: the median of five calls, each at another time.
AFTER_LOAD: str = """
const skewlab = await (await import("skewlab")).load();
for (const scene of process.argv.slice(1)) {
  const times = [0, 0.2, 0.4, 0.6, 0.8].map((time) => {
    const start = performance.now();
    skewlab.render(scene, { time });
    return performance.now() - start;
  });
  console.log(times.sort((a, b) => a - b)[2]);
}
"""
NEED_GL: tuple[str, ...] = ("builtin:menko", "builtin:slam", "builtin:flip")


def after_load(rounds: int) -> Results:
    listed = subprocess.check_output([SKEWLAB, "examples"], text=True)
    scenes = [name for name in re.findall(r"^\S+", listed, re.M) if name not in NEED_GL]
    runs = [subprocess.check_output(["node", "--input-type=module", "--eval", AFTER_LOAD, *scenes]).split() for _ in range(rounds)]
    return {scene: median([Sample(float(run[index]), 0, 0) for run in runs]) for index, scene in enumerate(scenes)}


def measure(rounds: int) -> tuple[Results, list[Ratio]]:
    subprocess.run([BUILD.parent / "scripts/release", "npm"], check=True, stdout=2)
    Path("package.json").write_text("{}")
    # With no scripts, Puppeteer fetches no browser of its own.
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", MERMAID, *BUILD.parent.glob("dist/skewlab-*.tgz")], check=True)
    Path("chart.mmd").write_text(CHART)
    flags = ["--disable-gpu", "--disable-quic", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    Path("browser.json").write_text(json.dumps({"executablePath": shutil.which("chromium"), "headless": True, "args": flags}))
    results = in_turns(rounds, {
        "mermaid-cli": lambda: whole("node_modules/.bin/mmdc", "--quiet", "-p", "browser.json", "-i", "chart.mmd", "-o", "chart.svg"),
        "npm command": lambda: whole("node_modules/.bin/skewlab", "render", "builtin:plane", "-o", "figure.svg"),
    })
    if "Compile" not in Path("chart.svg").read_text("utf-8") or "<path" not in Path("figure.svg").read_text("utf-8"):
        raise SystemExit("An SVG lacks its drawing.")
    each = after_load(rounds)
    return results | each, [("npm command / mermaid-cli", results["npm command"].wall_ms / results["mermaid-cli"].wall_ms, 0.2),
                            ("ms after load, median built-in", median(list(each.values())).wall_ms, 20)]
