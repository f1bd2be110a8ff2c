"""Whole processes that make figures, against programs that draw the same SVG, and against ffmpeg."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from measure import SKEWLAB, Ratio, Results, Sample, in_turns, median, require_same, whole
from PIL import Image, ImageChops, ImageSequence, ImageStat

FIGURE: dict[str, object] = {"image": "builtin:jellyfish", "x": 520, "y": 240, "skewX": 30, "overlays": ["grid", "basis"]}
TALK: str = str(Path(__file__).resolve().with_name("talk-1.0.0.json"))
RENDER: tuple[str, ...] = (SKEWLAB, "render", "--size", "1920x1080")
# Our SVG has its text as outlines, so resvg is spared the search for fonts.
CONVERTERS: dict[str, Callable[[str, str], Sample]] = {
    "resvg": lambda svg, png: whole("resvg", "--skip-system-fonts", "--quiet", svg, png),
    "rsvg-convert": lambda svg, png: whole("rsvg-convert", svg, "-o", png),
}


def chromium() -> Sample:
    return whole(
        "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
        "--disable-component-update", "--disable-sync", "--hide-scrollbars", "--user-data-dir=profile", "--window-size=1920,1080",
        *(["--no-sandbox"] if os.geteuid() == 0 else []), "--screenshot=figure chromium.png", Path("figure.svg").resolve().as_uri())


def on_every_core(peer: str) -> Sample:
    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        each = list(pool.map(lambda svg: CONVERTERS[peer](str(svg), f"talk/{svg.stem} {peer}.png"), sorted(Path("talk").glob("*.svg"))))
    return Sample(1000 * (time.perf_counter() - start), sum(one.cpu_ms for one in each), max(one.peak_mib for one in each))


def watch(saves: int) -> Sample:
    """From a save of the scene until the new PNG is in place."""
    scene, picture = Path("watched.json"), Path("watched.png")
    scene.write_text(json.dumps({"entities": [FIGURE]}))
    samples: list[Sample] = []
    with subprocess.Popen([*RENDER, str(scene), "-o", str(picture), "--watch"], stderr=subprocess.PIPE) as process:
        assert process.stderr is not None
        for save in range(saves):
            process.stderr.readline()
            time.sleep(0.05 + save / 700)
            before, start = picture.stat().st_mtime_ns, time.perf_counter()
            scene.write_text(json.dumps({"entities": [{**FIGURE, "skewX": save}]}))
            while picture.stat().st_mtime_ns == before and process.poll() is None:
                time.sleep(0.001)
            samples.append(Sample(1000 * (time.perf_counter() - start), 0, 0))
        process.terminate()
    return median(samples)


def stills(rounds: int) -> tuple[Results, list[Ratio]]:
    Path("figure.json").write_text(json.dumps({"entities": [FIGURE]}))
    whole(*RENDER, "figure.json", "-o", "figure.svg")
    whole(*RENDER, TALK, "-o", "talk/{slide}.svg")
    peers = [name for name in CONVERTERS if shutil.which(name)]
    one = {"figure ours": partial(whole, *RENDER, "figure.json", "-o", "figure ours.png")}
    results = in_turns(5 * rounds, {**one, **{f"figure {n}": partial(CONVERTERS[n], "figure.svg", f"figure {n}.png") for n in peers}})
    talks: dict[str, Callable[[], Sample]] = {"talk ours": partial(whole, *RENDER, TALK, "-o", "talk/{slide} ours.png")}
    results |= in_turns(rounds, talks | {f"talk {name}": partial(on_every_core, name) for name in peers})
    if shutil.which("chromium"):
        results |= in_turns(rounds, {"figure chromium": chromium})
        require_same("figure chromium.png", "figure ours.png")
    results["--watch"] = watch(4 * rounds)
    ratios: list[Ratio] = [("--watch: ms", results["--watch"].wall_ms, 100)]
    for name in peers:
        for ours in ("figure ours.png", *map(str, Path("talk").glob("* ours.png"))):
            require_same(ours.replace("ours", name), ours)
        for work, aim in ("figure", 0.7), ("talk", 0.4):
            ratios.append((f"{work}: time / {name}", results[f"{work} ours"].wall_ms / results[f"{work} {name}"].wall_ms, aim))
    return results, ratios


def loops(rounds: int) -> tuple[Results, list[Ratio]]:
    keys = {"skewX": [{"time": 0, "value": -40}, {"time": 4, "value": 40}]}
    Path("loop.json").write_text(json.dumps({"entities": [{**FIGURE, "keys": keys}]}))
    loop = (SKEWLAB, "render", "loop.json", "--size", "640x360")
    whole(*loop, "--no-scene", "-o", "frames/{frame}.png")
    palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
    results = in_turns(rounds, {
        "gif ours": partial(whole, *loop, "-o", "ours.gif"),
        "gif ours, 10 frames": partial(whole, *loop, "--fps", "2.5", "-o", "short.gif"),
        "gif ffmpeg": partial(whole, "ffmpeg", "-y", "-framerate", "25", "-i", "frames/%04d.png", "-vf", palette, "ffmpeg.gif")})
    ours, short, ffmpeg = results.values()
    return results, [("gif: time / ffmpeg", ours.wall_ms / ffmpeg.wall_ms, 1),
                     ("gif: size / ffmpeg", os.path.getsize("ours.gif") / os.path.getsize("ffmpeg.gif"), 1.1),
                     ("10x frames: time", ours.wall_ms / short.wall_ms, 11), ("10x frames: memory", ours.peak_mib / short.peak_mib, 1.1)]


def light_animations(_rounds: int) -> tuple[Results, list[Ratio]]:
    """Four seconds of a plane and its grid at 800 × 450. A shear moves half of the lines, and a turn all of them."""
    shear = {"skewX": [{"time": 0, "value": 0}, {"time": 2, "value": 45, "ease": "ease-in-out"},
                       {"time": 4, "value": 0, "ease": "ease-in-out"}]}
    results: Results = {}
    ratios: list[Ratio] = []
    for name, keys in ("shear", shear), ("turn", shear | {"angle": [{"time": 0, "value": 0}, {"time": 4, "value": 90}]}):
        plane = {"kind": "plane", "x": 400, "y": 225, "unit": 60, "children": [{"overlays": ["grid", "basis"], "keys": keys}]}
        Path("plane.json").write_text(json.dumps({"width": 800, "height": 450, "entities": [plane]}))
        results[f"{name}, lossless"] = whole(SKEWLAB, "render", "plane.json", "-o", "whole.webp")
        results[f"{name}, --quality 80"] = whole(SKEWLAB, "render", "plane.json", "--quality", "80", "-o", "light.webp")
        error = 0.0
        with Image.open("whole.webp") as exact, Image.open("light.webp") as light:
            for a, b in zip(ImageSequence.Iterator(exact), ImageSequence.Iterator(light), strict=True):
                error = max(error, *ImageStat.Stat(ImageChops.difference(a.convert("RGB"), b.convert("RGB"))).rms)
        print(f"{name}: {os.path.getsize('whole.webp') / 1e6:.2f} MB when lossless")
        ratios += [(f"{name}: MB", os.path.getsize("light.webp") / 1e6, 0.4), (f"{name}: worst RMS error of 255", error, 2.5)]
    return results, [*ratios, ("hero.gif: MB", os.path.getsize(Path(__file__).resolve().parent.parent / "docs/images/hero.gif") / 1e6, 2)]
