"""Records where Chromium puts the corners of seeded chains of transforms: `python3 record.py > chromium.json`.

Each case is a scene, and the same tree as absolutely placed boxes in a page. A corner is the client rectangle of an empty
box that is placed on it. A keyed case is a paused Web Animation. A case with a corner that is behind the eye, or so near it
that it lands over 4,000 px away, has no such rectangle to trust, and is passed over.
"""

import html
import json
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Entity = dict[str, Any]
COUNT = 300
pick = random.Random(16)

PAGE = """<!doctype html><body style="margin:0"><pre id="out"></pre><script>
function build(entity, parent, outer, time, found) {
  const box = parent.appendChild(document.createElement("div"));
  const get = (key, usual) => entity[key] ?? usual;
  const [w, h] = [entity.width, entity.height];
  Object.assign(box.style, {
    position: "absolute", left: entity.x + "px", top: entity.y + "px", width: w + "px", height: h + "px",
    rotate: get("angle", 0) + "deg", scale: get("scaleX", 1) + " " + get("scaleY", 1), transform: get("transform", "none"),
    transformOrigin: get("anchorX", 0.5) * 100 + "% " + get("anchorY", 0.5) * 100 + "%",
    perspective: entity.perspective ? entity.perspective + "px" : "none",
    transformStyle: entity.preserve3d ? "preserve-3d" : "flat"});
  if (entity.keys) {
    const animation = box.animate({transform: entity.keys.transform.map(key => key.value)}, {duration: 1000, fill: "both"});
    animation.pause();
    animation.currentTime = time * 1000;
  }
  // This product only tells which corners are in front of the eye.
  const about = (x, y, m) => new DOMMatrix().translate(x, y).multiply(m).translate(-x, -y);
  const own = new DOMMatrix().rotate(get("angle", 0)).scale(get("scaleX", 1), get("scaleY", 1))
      .multiply(new DOMMatrix(getComputedStyle(box).transform));
  const whole = outer.translate(entity.x, entity.y).multiply(about(get("anchorX", 0.5) * w, get("anchorY", 0.5) * h, own));
  found[entity.id] = [[0, 0], [w, 0], [w, h], [0, h]].map(([x, y]) => {
    const dot = box.appendChild(document.createElement("div"));
    dot.style.cssText = `position:absolute;left:${x}px;top:${y}px;width:0;height:0`;
    const at = dot.getBoundingClientRect();
    const is_near = whole.transformPoint({x, y}).w > 0.02 && Math.hypot(at.x, at.y) < 4000;
    return is_near ? [at.x, at.y].map(value => Math.round(value * 1000) / 1000) : null;
  });
  if (!entity.preserve3d) Object.assign(whole, {m13: 0, m23: 0, m43: 0, m31: 0, m32: 0, m34: 0, m33: 1});
  const eye = about(w / 2, h / 2, new DOMMatrix(entity.perspective ? `perspective(${entity.perspective}px)` : "none"));
  for (const child of get("children", [])) build(child, box, whole.multiply(eye), time, found);
}
const cases = CASES;
for (const one of cases) {
  const stage = document.body.appendChild(document.createElement("div"));
  stage.style.cssText = "position:fixed;left:0;top:0";
  build(one.entity, stage, new DOMMatrix(), one.time, one.corners = {});
  stage.remove();
}
out.textContent = JSON.stringify(cases);
</script>"""


def number(low: float, high: float) -> str:
    return f"{pick.uniform(low, high):.2f}"


def length() -> str:
    return pick.choice([number(-120, 120) + "px", number(-60, 60) + "%", f"calc({number(-40, 40)}% + {number(0, 50)}px)"])


def angle() -> str:
    return pick.choice([number(-400, 400) + "deg", number(-0.7, 0.7) + "turn", number(-3, 3) + "rad"])


def factor() -> str:
    return pick.choice(["", "", "", "-"]) + number(0.5, 1.6)


def step(name: str) -> str:
    depth, lean = number(-120, 120) + "px", [number(-50, 50) + "deg" for _ in range(2)]
    cells = [factor() if i in (0, 5, 10) else number(-0.4, 0.4) for i in range(12)] + [number(-80, 80) for _ in range(3)] + ["1"]
    for i in (3, 7, 11):
        cells[i] = f"{pick.uniform(-0.001, 0.001):.5f}"
    arguments = {
        "translate": [length(), length()][:pick.randint(1, 2)], "translateX": [length()], "translateY": [length()],
        "translateZ": [depth], "translate3d": [length(), length(), depth],
        "scale": [factor(), factor()][:pick.randint(1, 2)], "scale3d": [factor(), factor(), factor()],
        "rotate3d": [number(-1, 1), number(-1, 1), number(-1, 1), angle()],
        "skew": lean[:pick.randint(1, 2)], "skewX": lean[:1], "skewY": lean[:1],
        "matrix": [cells[i] for i in (0, 1, 4, 5, 12, 13)], "matrix3d": cells, "perspective": [number(400, 2000) + "px"],
    }.get(name, [factor() if name.startswith("scale") else angle()])
    return f"{name}({', '.join(arguments)})"


FLAT = "translate translateX translateY scale scaleX scaleY rotate rotate skew skewX skewY matrix".split()
DEEP = FLAT + "translateZ translate3d scaleZ scale3d rotateX rotateX rotateY rotateY rotateZ rotate3d perspective matrix3d".split()


def relative(name: str, names: list[str]) -> str:
    """Mostly the same function or one of its family, so that each way of blending is met."""
    return pick.choice([name, pick.choice([other for other in names if other[:4] == name[:4]]), name, pick.choice(names)])


def entity(id_: str, levels: int, names: list[str], is_keyed: bool) -> Entity:
    made: Entity = {"id": id_, "x": pick.randint(-50, 300), "y": pick.randint(-50, 200),
                    "width": pick.randint(40, 260), "height": pick.randint(40, 260)}
    for key, value in (("anchorX", 0), ("anchorY", 1.25), ("angle", pick.randint(-90, 90)), ("scaleX", 1.5), ("scaleY", -0.75)):
        if pick.random() < 0.2:
            made[key] = value
    chain = pick.choices(names, k=pick.randint(1, 5))
    made["transform"] = " ".join(map(step, chain))
    if is_keyed:
        other = [relative(name, names) for name in chain][:pick.choice([0, 1, 2, 5, 5, 5])]
        ends = pick.sample([made.pop("transform"), " ".join(map(step, other)) or "none"], 2)
        made["keys"] = {"transform": [{"time": time, "value": value} for time, value in enumerate(ends)]}
    if levels > 1:
        if pick.random() < 0.6:
            made["perspective"] = pick.randint(300, 1500)
        made["preserve3d"] = pick.random() < 0.5
        made["children"] = [entity(id_ + "c", levels - 1, names, is_keyed)]
    return made


def main() -> None:
    cases = [{"time": round(pick.uniform(0.05, 0.95), 3),
              "entity": entity("e", [1, 1, 2, 3, 4][i % 5], FLAT if i % 7 < 2 else DEEP, i % 2 == 1)} for i in range(2 * COUNT)]
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text(PAGE.replace("CASES", json.dumps(cases)))
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", f"--user-data-dir={folder}/profile"]
        flags += ["--no-sandbox"] if os.geteuid() == 0 else []
        dom = subprocess.run(["chromium", *flags, "--dump-dom", page.as_uri()], capture_output=True, text=True, check=True).stdout
    measured = json.loads(html.unescape(re.findall(r'<pre id="out">(.*?)</pre>', dom, re.S)[0]))
    kept = [case for case in measured if all(all(corners) for corners in case["corners"].values())][:COUNT]
    version = subprocess.run(["chromium", "--version"], capture_output=True, text=True, check=True).stdout.split(" built")[0]
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in kept)
    print(f'{{"browser": "{version}", "cases": [\n{lines}\n]}}')


if __name__ == "__main__":
    main()
