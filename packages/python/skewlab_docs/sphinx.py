"""The Sphinx extension."""

import base64
import os
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from .markup import PLAYER, live_file, markup_of
from .program import Fence, Figure, Program, ProgramError, digest, sources_of, write_whole

ASSETS = "_static/skewlab"
SWITCHES = ("live", "crop", "transparent")
VALUES = ("src", "alt", "slide", "click", "time", "set", "theme", "size", "scale", "margin", "embed", "playground")
logger = logging.getLogger(__name__)


class FigureError(SphinxError):
    category = "skewlab"


class skewlab_figure(nodes.General, nodes.Element):  # type: ignore[misc]
    """Has a `fence`, the `page` that it is in, and a `place` that no other has."""


@cache
def program_for(doctrees: str) -> Program:
    return Program(Path(doctrees, "skewlab"))


def draw(env: BuildEnvironment, fence: Fence, page: Path) -> Figure:
    try:
        figure = program_for(str(env.doctreedir)).draw(fence, page.parent)
    except ProgramError as error:
        raise FigureError(f"{page}:{fence.line}: {error}") from None
    if "error" in figure:
        raise FigureError(f"{page}:{figure['error']['line']}: {figure['error']['message']}")
    return figure


def quoted(value: str) -> str:
    return '"' + " ".join(value.splitlines()).replace("\\", "\\\\").replace('"', '\\"') + '"'


class SkewlabDirective(SphinxDirective):
    has_content = True
    option_spec = {
        **dict.fromkeys((*SWITCHES, *VALUES, "caption", "name"), directives.unchanged),
        "class": directives.class_option,
    }

    def fence_options(self, page: Path) -> str:
        options = {name: value or ("true" if name in SWITCHES else "") for name, value in self.options.items() if name in SWITCHES + VALUES}
        # As for Sphinx's own images.
        if options.get("src", "").startswith("/"):
            options["src"] = Path(os.path.relpath(Path(self.env.srcdir, options["src"][1:]), page.parent)).as_posix()
        sets = [("set", line) for line in options.pop("set", "").splitlines()]
        return " ".join(f"{name}={quoted(value)}" for name, value in [*options.items(), *sets])

    def text_line(self, page: Path, line: int) -> int:
        """docutils and MyST count the content's offset from different places, so its first line is looked for in the page."""
        lines = page.read_text(self.config.source_encoding).splitlines() if page.is_file() and self.content else []
        found = (index for index in range(line, len(lines)) if lines[index].rstrip().endswith(self.content[0].strip()))
        return next(found, line) + 1

    def run(self) -> list[nodes.Node]:
        source, line = self.get_source_info()
        # A docstring's figures have no page of their own.
        page = Path(source if Path(source).is_file() else self.env.doc2path(self.env.docname)).resolve()
        fence = Fence(self.fence_options(page), "\n".join(self.content), line, self.text_line(page, line))
        figure = draw(self.env, fence, page)
        for file in sources_of(figure, page.parent):
            self.env.note_dependency(str(file))
        for note in figure["notes"]:
            logger.warning("%s", note["message"], location=f"{page}:{note['line']}", type="skewlab")

        place = f"{self.env.docname} {self.env.new_serialno('skewlab')}"
        node = skewlab_figure(fence=fence, page=str(page), place=place, alt=figure["alt"], live="live" in figure)
        whole: nodes.Element = nodes.container("", node)
        if caption := self.options.get("caption"):
            words, messages = self.state.inline_text(caption, self.lineno)
            whole = nodes.figure("", node, nodes.caption(caption, "", *words), *messages)
        whole["classes"] += self.options.get("class", [])
        self.set_source_info(whole)
        self.add_name(whole)
        return [whole]


def has_scripts(builder: Any) -> bool:
    return not builder.name.startswith("epub")


def visit_html(translator: Any, node: skewlab_figure) -> None:
    builder = translator.builder
    figure = draw(builder.env, node["fence"], Path(node["page"]))
    address = None
    if node["live"] and has_scripts(builder):
        name, content = live_file(figure)
        write_whole(Path(builder.outdir, ASSETS, name), content)
        address = relative_uri(builder.get_target_uri(builder.current_docname), f"{ASSETS}/{name}")
    translator.body.append(markup_of(figure, node["place"], address))
    raise nodes.SkipNode


def visit_latex(translator: Any, node: skewlab_figure) -> None:
    content = base64.b64decode(draw(translator.builder.env, replace(node["fence"], pdf=True), Path(node["page"]))["pdf"])
    name = f"skewlab-{digest(content)}"
    write_whole(Path(translator.builder.outdir, f"{name}.pdf"), content)
    translator.body.append(f"\n\\noindent\\sphinxincludegraphics{{{{{name}}}.pdf}}\n")
    raise nodes.SkipNode


def put_words_in_place(app: Sphinx, doctree: nodes.document, _docname: str) -> None:
    """For builders with no pictures."""
    if app.builder.format not in ("html", "latex"):
        for node in list(doctree.findall(skewlab_figure)):
            node.replace_self(nodes.paragraph(text=f"[{node['alt']}]"))


def add_player(app: Sphinx, _page: str, _template: str, _context: dict[str, Any], doctree: nodes.document | None) -> None:
    if not doctree or not has_scripts(app.builder) or not any(node["live"] for node in doctree.findall(skewlab_figure)):
        return
    try:
        write_whole(Path(app.outdir, ASSETS, PLAYER), program_for(str(app.env.doctreedir)).player())
    except ProgramError as error:
        raise FigureError(str(error)) from None
    app.add_js_file(f"skewlab/{PLAYER}", loading_method="defer")


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("skewlab", SkewlabDirective)
    app.add_node(skewlab_figure, html=(visit_html, None), latex=(visit_latex, None))
    app.connect("doctree-resolved", put_words_in_place)
    app.connect("html-page-context", add_player)
    return {"version": version("skewlab_docs"), "parallel_read_safe": True, "parallel_write_safe": True}
