"""How time and memory grow: with photos, and with ten times the labels, links, paths and formulas."""

import json
import shutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from measure import SKEWLAB, Ratio, Results, Sample, in_turns, timed_within, whole
from PIL import Image

KINDS: dict[str, Callable[[int], dict[str, object]]] = {
    "labels": lambda i: {"kind": "label", "text": f"{{e{i}.x:0}}", "fontSize": 12},
    "links": lambda i: {"color": "teal", "width": 6, "height": 6, "angle": f"{{e{i - 1}.angle + 1}}" if i else 0},
    "paths": lambda i: {"kind": "path", "d": f"M0 0 Q10 {i % 20} 20 {{e{i}.y / 50}}", "stroke": "teal", "strokeWidth": 1},
    "formulas": lambda i: {"kind": "formula", "text": f"\\frac{{\\val{{e{i}.x:0}}}}{{\\theta}}", "fontSize": 12},
}


def write_photos(stem: str, size: tuple[int, int], count: int) -> None:
    shapes = Image.effect_mandelbrot((size[0] // 4, size[1] // 4), (-2, -1, 1, 1), 40).resize(size)
    Image.merge("RGB", (shapes, Image.linear_gradient("L").resize(size), Image.effect_noise(size, 12))).save(f"{stem}0.jpg", quality=85)
    for i in range(1, count):
        shutil.copy(f"{stem}0.jpg", f"{stem}{i}.jpg")


def render(name: str, scene: dict[str, object]) -> Callable[[], Sample]:
    Path(f"{name}.json").write_text(json.dumps(scene))
    return partial(whole, SKEWLAB, "render", f"{name}.json", "-o", f"{name}.png", "--no-scene")


def photos(rounds: int) -> tuple[Results, list[Ratio]]:
    # A child's peak memory starts from its parent's, so the pictures are made elsewhere.
    with ProcessPoolExecutor(1) as pool:
        list(pool.map(write_photos, ("large", "slide"), ((6000, 4000), (1920, 1080)), (10, 200)))
    small = [{"image": f"large{i}.jpg", "x": i % 5 * 250 + 20, "y": i // 5 * 300 + 100, "width": 240} for i in range(10)]
    results = in_turns(rounds, {"ten photos": render("photos", {"entities": small})})
    for count in (100, 200):
        slides = [{"transition": 0.05, "entities": [{"image": f"slide{i}.jpg", "width": 1280}]} for i in range(count)]
        Path("album.json").write_text(json.dumps({"slides": slides}))
        results[f"paging {count}"] = timed_within("paging", "album.json")
    long, short = results["paging 200"], results["paging 100"]
    return results, [("ten photos: peak MiB", results["ten photos"].peak_mib, 600), ("paging: peak MiB", long.peak_mib, 400),
                     ("paging: memory, 200 / 100 slides", long.peak_mib / short.peak_mib, 1.1), ("paging: longest ms", long.longest_ms, 50)]


def tenfold(rounds: int) -> tuple[Results, list[Ratio]]:
    def scene(kind: str, count: int) -> dict[str, object]:
        return {"entities": [{"id": f"e{i}", "x": 20 + i * 37 % 1200, "y": 30 + i * 53 % 660, **KINDS[kind](i)} for i in range(count)]}

    runs = {f"{count} {kind}": render(f"{kind}{count}", scene(kind, count)) for kind in KINDS for count in (1, 5000, 50000)}
    results = in_turns(rounds, runs)

    def added(kind: str, count: int) -> float:
        return results[f"{count} {kind}"].wall_ms - results[f"1 {kind}"].wall_ms

    return results, [(f"10x {kind}: added time", added(kind, 50000) / added(kind, 5000), 11) for kind in KINDS]
