"""The npm package, against mermaid-cli with Debian's Chromium."""

import json
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

from measure import BUILD, Ratio, Results, Sample, in_turns, whole

# The last release that runs under Node 20.
MERMAID: str = "@mermaid-js/mermaid-cli@11"
CHART: str = "flowchart LR\n  A[Read] --> B[Load] --> C[Compile] --> D[Run] --> E[Draw]\n"
SCENES: tuple[str, ...] = ("builtin:plane", "builtin:shear", "builtin:chart")
# The median of 21 calls, each at another time, after three to warm up.
AFTER_LOAD: str = """
const skewlab = await (await import("skewlab")).load();
const times = Array.from({ length: 24 }, (_, call) => {
  const start = performance.now();
  skewlab.render(process.argv[1], { time: call / 24 });
  return performance.now() - start;
});
console.log(times.slice(3).sort((a, b) => a - b)[10]);
"""


def after_load(scene: str) -> Sample:
    return Sample(float(subprocess.check_output(["node", "--input-type=module", "--eval", AFTER_LOAD, scene])), 0, 0)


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
        "npm command": lambda: whole("node_modules/.bin/skewlab", "render", SCENES[0], "-o", "figure.svg"),
        **{f"{scene} after load": partial(after_load, scene) for scene in SCENES},
    })
    if "Compile" not in Path("chart.svg").read_text("utf-8") or "<path" not in Path("figure.svg").read_text("utf-8"):
        raise SystemExit("An SVG lacks its drawing.")
    return results, [("npm command / mermaid-cli", results["npm command"].wall_ms / results["mermaid-cli"].wall_ms, 0.2),
                     *((f"{scene}, ms", results[f"{scene} after load"].wall_ms, 20) for scene in SCENES)]
