"""A line by which a command knows a file that it wrote, and that nobody has changed since."""

import hashlib
from typing import NamedTuple


class Seal(NamedTuple):
    """`line` is a comment in the file's own language, with `{}` for a checksum of all the rest."""

    line: str
    is_last: bool = False

    def on(self, body: bytes) -> bytes:
        line = self.line.format(hashlib.sha256(body).hexdigest()[:12]).encode() + b"\n"
        return body + line if self.is_last else line + body

    def is_on(self, data: bytes) -> bool:
        size = len(self.on(b""))
        return data == self.on(data[:-size] if self.is_last else data[size:])
