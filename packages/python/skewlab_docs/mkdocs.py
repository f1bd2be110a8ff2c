"""The MkDocs plugin."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from .fences import Found, find_fences, line_in_file
from .markup import PLAYER, live_file, markup_of
from .program import Fence, Program, ProgramError, sources_of, write_whole

ASSETS = "assets/skewlab"
log = logging.getLogger("mkdocs.plugins.skewlab")


class Fences(Preprocessor, Extension):
    """Puts the HTML that `draw` gives in place of each fence."""

    def __init__(self, draw: Callable[[Found], str]) -> None:
        Extension.__init__(self)
        self.draw = draw

    def extendMarkdown(self, md: Markdown) -> None:
        self.md = md
        # After pymdownx.snippets has put files in, and before other fences become code.
        md.preprocessors.register(self, "skewlab", 27)

    def run(self, lines: list[str]) -> list[str]:
        done: list[str] = []
        at = 0
        for found in find_fences(lines):
            blank = "".join(mark if mark == ">" else " " for mark in found.lead).rstrip()
            done += [*lines[at : found.start], blank, found.lead + self.md.htmlStash.store(self.draw(found)), blank]
            at = found.end
        return done + lines[at:]


class SkewlabConfig(Config):  # type: ignore[no-untyped-call]
    # From the folder of mkdocs.yml.
    cache_dir = config_options.Type(str, default=".cache/plugin/skewlab")


class SkewlabPlugin(BasePlugin[SkewlabConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self.server: LiveReloadServer | None = None
        self.unwatched: set[Path] = set()
        self.watched: set[Path] = set()
        self.page: Page | None = None

    def on_startup(self, **_: Any) -> None:
        """With this, `mkdocs serve` keeps one plugin through all its builds."""

    def on_config(self, config: MkDocsConfig) -> None:
        self.program = Program(Path(config.config_file_path or "mkdocs.yml").resolve().parent / self.config.cache_dir)
        self.assets: dict[str, bytes] = {}
        self.docs = Path(config.docs_dir).resolve()
        extensions: list[Any] = config.markdown_extensions
        extensions.append(Fences(self.draw))

    def on_page_markdown(self, markdown: str, *, page: Page, **_: Any) -> None:
        self.page = page
        self.count = 0
        self.is_live = False
        # Another plugin may make a page that has no file.
        self.file = Path(page.file.abs_src_path or self.docs / page.file.src_path)
        self.file_fences = list(find_fences((self.file.read_text("utf-8-sig") if self.file.is_file() else markdown).split("\n")))

    def draw(self, found: Found) -> str:
        if self.page is None:
            raise PluginError("skewlab: a fence is outside any page.")
        name = os.path.relpath(self.file)
        line = line_in_file(found, self.file_fences) or found.start + 1
        if not found.is_closed:
            raise PluginError(f"{name}:{line}: this fence is not closed.")
        folder = self.file.parent if self.file.parent.is_dir() else self.docs
        try:
            figure = self.program.draw(Fence(found.options, found.text, line, line + 1), folder)
            if "live" in figure and PLAYER not in self.assets:
                self.assets[PLAYER] = self.program.player()
        except ProgramError as error:
            raise PluginError(f"{name}:{line}: {error}") from None
        self.watch(sources_of(figure, folder))
        if "error" in figure:
            raise PluginError(f"{name}:{figure['error']['line']}: {figure['error']['message']}")
        for note in figure["notes"]:
            log.warning("%s:%d: %s", name, note["line"], note["message"])
        address = None
        if "live" in figure:
            asset, self.assets[asset] = live_file(figure)
            address = get_relative_url(f"{ASSETS}/{asset}", self.page.url)
            self.is_live = True
        self.count += 1
        return markup_of(figure, f"{self.page.file.src_uri} {self.count}", address)

    def on_page_content(self, html: str, *, page: Page, **_: Any) -> str:
        # In the content, so that it also runs where a theme swaps only that.
        return html + f'\n<script src="{get_relative_url(f"{ASSETS}/{PLAYER}", page.url)}" defer></script>' if self.is_live else html

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for name, content in self.assets.items():
            write_whole(Path(config.site_dir, ASSETS, name), content)

    def on_serve(self, server: LiveReloadServer, **_: Any) -> LiveReloadServer:
        self.server = server
        self.watch([])
        return server

    def watch(self, files: list[Path]) -> None:
        """MkDocs watches the folder of the docs by itself."""
        self.unwatched.update(file for file in files if not file.is_relative_to(self.docs) and file not in self.watched)
        while self.server and self.unwatched:
            file = self.unwatched.pop()
            # An editor may save by replacing the file, which only its folder shows.
            if file.parent.is_dir():
                self.server.watch(str(file.parent), recursive=False)
                self.watched.add(file)
