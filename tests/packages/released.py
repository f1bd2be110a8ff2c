"""What the tests of dist/ share. SKEWLAB is the build that the packages are compared with."""

import base64
import hashlib
import io
import json
import re
import subprocess
from pathlib import Path

from PIL import Image

from harness import SKEWLAB

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/data/cases"
MANUAL = (ROOT / "docs/install.md").read_text("utf-8")


def native(*arguments, **options):
    result = subprocess.run([SKEWLAB, *map(str, arguments)], check=False, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


VERSION = native("--version").split()[1]
BUILT_INS = re.findall(r"^builtin:\S+", native("examples"), re.M)


def package(pattern):
    """The file in dist/, once its checksum is seen to be the listed one."""
    file = ROOT / "dist" / pattern.replace("VERSION", VERSION)
    line = f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}"
    assert line in (ROOT / "dist/SHA256SUMS").read_text().splitlines(), f"SHA256SUMS lacks {line}"
    return file


# A gradient, a filter, a picture and text: each takes another library.
RICH_SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120">
<linearGradient id="g"><stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>
<rect width="240" height="60" fill="url(#g)"/><circle cx="30" cy="30" r="20" fill="#ff0" filter="url(#f)"/>
<image x="200" y="10" width="30" height="30" href="data:image/png;base64,PICTURE"/>
<text x="10" y="105" font-size="40" font-family="Noto Sans" fill="#fff">Shear</text></svg>"""


def write_rich_scene(folder):
    """An SVG picture under a skew, and text in an installed font."""
    Image.new("RGB", (4, 4), "#00ff00").save(png := io.BytesIO(), "PNG")
    (folder / "rich.svg").write_text(RICH_SVG.replace("PICTURE", base64.b64encode(png.getvalue()).decode()))
    entities = [{"image": "rich.svg", "x": 40, "y": 10, "skewX": 20},
                {"kind": "label", "text": "שלום", "font": "Noto Sans Hebrew", "x": 100, "y": 150}]
    (folder / "rich.json").write_text(json.dumps({"width": 320, "height": 200, "entities": entities}))
    return "rich.json"
