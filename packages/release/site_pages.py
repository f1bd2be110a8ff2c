"""Turns the pages of docs/, which read well on GitHub, into those of the site, where their figures are live."""

import base64
import re
import zlib

from .common import ROOT

# A picture that skewlab made from a scene of its name. The alternative text follows it into the fence.
PICTURE: re.Pattern[str] = re.compile(r"^!\[(?P<alt>[^\]]*)\]\(images/(?P<name>[\w-]+)\.(?:png|gif)\)$", re.M)
# GitHub reads only the first word of a fence, and shows the code. The site shows the figure too.
LIVE_CODE: re.Pattern[str] = re.compile(r"^```json live\n(?P<scene>.*?)^```$", re.M | re.S)
SOURCE: re.Pattern[str] = re.compile(r"\[Source\]\(\.\./assets/scenes/(?P<name>[\w-]+)\.json\)")
SLIDES: dict[str, str] = {"pipeline": "divide", "swarm": "1", "talk": "1"}


def playground_link(scene: str) -> str:
    """See "Links" in docs/browser.md."""
    return "playground/index.html#scene=" + base64.urlsafe_b64encode(zlib.compress(scene.encode(), 9)).decode().rstrip("=")


def live_picture(found: re.Match[str]) -> str:
    name = found["name"]
    if (ROOT / f"docs/scenes/{name}.json").is_file():
        options = f"src=scenes/{name}.json"
    elif (ROOT / f"assets/scenes/{name}.json").is_file():
        # A menko table's ground is pixels, which would weigh 3 MB at full size.
        options = f"src=builtin:{name}" + (" scale=0.65" if name in ("menko", "slam") else "")
    else:
        return found[0]
    return f'```skewlab live {options}{f" slide={SLIDES[name]}" if name in SLIDES else ""} alt="{found["alt"]}"\n```'


def live_code(found: re.Match[str]) -> str:
    scene = found["scene"]
    return f"```json\n{scene}```\n\n```skewlab live crop\n{scene}```\n\n[Open in the playground]({playground_link(scene)})"


def source_links(found: re.Match[str]) -> str:
    name = found["name"]
    links = f"{found[0]} · [Open in the playground]({playground_link((ROOT / f'assets/scenes/{name}.json').read_text('utf-8'))})"
    return links + (f" · [All its slides](builtin/{name}.html)" if name in ("talk", "pipeline") else "")


def gallery_pages(text: str) -> dict[str, str]:
    """One page for each group, since all of them together would weigh 10 MB."""
    introduction, *groups = re.split(r"^## ", text, flags=re.M)
    pages = {"gallery.md": introduction}
    for group in groups:
        title = group.partition("\n")[0]
        file = f"gallery-{title.lower().replace(' ', '-')}.md"
        pages[file] = "# " + group.replace("\n### ", "\n## ")
        pages["gallery.md"] += f"\n## [{title}]({file})\n\n" + "\n".join(
            f"[![](images/{name}.png){{ loading=lazy }} {alt}]({file}#{name})" for alt, name in PICTURE.findall(group)) + "\n{ .cards }\n"
        pages[file] = re.sub(r"^(## .*)(?=\n\n!\[.*images/([\w-]+))", r"\1 { #\2 }", pages[file], flags=re.M)
    return pages


def site_pages() -> dict[str, str]:
    pages = {page.name: page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md")}
    pages |= gallery_pages(pages["gallery.md"])
    pages["libraries.md"] = (ROOT / "third_party/README.md").read_text("utf-8").replace("](../docs/", "](")
    pages["index.md"] = ("---\ntitle: Home\nhide: [navigation, toc]\ntemplate: front.html\n---\n" + pages["index.md"] +
                         "\n[Open the playground](playground/index.html){ .md-button .md-button--primary }\n"
                         "\nThe playground is the whole editor, in your browser. It needs a laptop's screen.\n")
    for name, text in pages.items():
        text = SOURCE.sub(source_links, LIVE_CODE.sub(live_code, PICTURE.sub(live_picture, text)))
        pages[name] = text.replace("](../assets/", "](builtin/").replace("](../third_party/README.md", "](libraries.md")
    return pages
