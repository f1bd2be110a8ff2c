"""A figure as HTML."""

import base64
import html

from .program import Figure, digest

PLAYER = "skewlab.js"


def live_file(figure: Figure) -> tuple[str, bytes]:
    """The name and the bytes of what brings it alive."""
    content = base64.b64decode(figure["live"])
    return f"{digest(content)}.png", content


def markup_of(figure: Figure, place: str, live_address: str | None) -> str:
    """`place` is unlike that of any other figure in the site, since several pages may be shown as one."""
    still = figure["svg"].replace(figure["id"], f"s{digest((place + figure['id']).encode())[:10]}-")
    if live_address is not None:
        still = f'<skewlab-figure theme="{figure["theme"]}" src="{html.escape(live_address)}">{still}</skewlab-figure>'
    return f'<div class="skewlab" style="margin:1em 0">{still}</div>'
