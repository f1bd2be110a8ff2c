"""Checks the links of a built site. MkDocs checks only those to Markdown files, and not their anchors."""

from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, file: Path) -> None:
        super().__init__()
        self.ids: set[str] = set()
        # Each address, and whether it is fetched without a click.
        self.links: list[tuple[str, bool]] = []
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.ids.add(value)
            elif value and name in ("href", "src") and not value.startswith("data:"):
                self.links.append((value, tag != "a"))


def broken_links(site: Path) -> list[str]:
    """Also what a page would fetch from another host, and what breaks unless the site is at the root of its host."""
    # A host serves 404.html at any address, so only that page needs paths from the root.
    pages = {file.resolve(): Page(file) for file in site.rglob("*.html") if file.name != "404.html"}
    faults: list[str] = []
    for file, page in pages.items():
        for link, is_fetched in page.links:
            address = urlsplit(link)
            target = (file.parent / unquote(address.path)).resolve() if address.path else file
            target = target / "index.html" if target.is_dir() else target
            if address.netloc:
                cause = "is on another host" if is_fetched else ""
            elif not target.is_file() or not target.is_relative_to(site.resolve()):
                cause = "leads to no file of the site"
            elif address.fragment and not address.fragment.startswith("scene=") and address.fragment not in pages[target].ids:
                cause = "leads to no heading"
            else:
                cause = ""
            if cause:
                faults.append(f"{file.relative_to(site.resolve())}: {link} {cause}.")
    return faults
