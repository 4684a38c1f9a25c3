"""A game, a lesson or an argument as the fragment of an address, which no host is sent.

    v1/VIEW/DATA/

VIEW is `ruling`, a place in the replay such as `deal-2-play-8`, `lesson`, or an argument's job.
DATA is a transcript, a lesson, or an argument's table and answers in JSON, in zlib and then
URL-safe base64. The last slash keeps a chat from trimming a final `-` or `_`. People keep links, so
every later release must open those of this version.
"""

import base64
import re
import zlib
from typing import NamedTuple

from scopa_cli.render.language.problem import Problem

VERSION = "v1"
# Some thirty recorded deals. More would not fit in a link that a chat lets through.
MOST_UNPACKED_BYTES = 50_000
_PARTS = re.compile(r"v1/([a-z0-9-]+)/([\w-]+)", re.ASCII)


class Link(NamedTuple):
    view: str
    text: str

    def as_fragment(self) -> str:
        """Empty if it would be refused for its size."""
        if len(data := self.text.encode()) > MOST_UNPACKED_BYTES:
            return ""
        packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
        return f"{VERSION}/{self.view}/{packed}/"


def read_link(fragment: str) -> Link:
    """Raises Problem."""
    version = re.match(r"v\d+(?=/)", fragment)
    if version and version[0] != VERSION:
        raise Problem(
            "This link was made by a later version of this page. Open the first screen with a "
            "connection, so that the page is updated, and then try the link again."
        )
    if not (parts := _PARTS.match(fragment)):
        raise damaged_link()
    view, packed = parts.groups()
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(f"{packed}=="), MOST_UNPACKED_BYTES + 1)
        if len(data) > MOST_UNPACKED_BYTES:
            raise Problem("This link holds more than a link may. Ask for the game as a file.")
        if not unpacker.eof:
            raise damaged_link()
        return Link(view, data.decode())
    except (zlib.error, ValueError):
        raise damaged_link() from None


def damaged_link() -> Problem:
    return Problem(
        "This link is cut short or damaged. Copy all of it, or ask for the game as a file."
    )
