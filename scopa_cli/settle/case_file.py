"""The transcript that `settle --save` writes, sealed so that it can tell its own from any other."""

import hashlib

from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.yaml_format.writer import as_yaml


def sealed(game: Transcript) -> bytes:
    """The game as YAML, under a comment that holds a checksum of all that follows."""
    body = as_yaml(game).encode()
    return _seal_for(body) + b"\n" + body


def is_untouched(data: bytes) -> bool:
    """Whether a file is still exactly as `sealed` wrote it, so that replacing it loses nothing."""
    seal, _, body = data.partition(b"\n")
    return seal == _seal_for(body)


def _seal_for(body: bytes) -> bytes:
    return f"# Written by scopa settle ({hashlib.sha256(body).hexdigest()[:12]}).".encode()
