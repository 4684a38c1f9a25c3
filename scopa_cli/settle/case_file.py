"""The transcript that `settle --save` writes, sealed so that it can tell its own from any other."""

import hashlib

from scopa_cli.analysis.questions import audit_text
from scopa_cli.settle.scorebook import Scorebook
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.notation.arguments import Spelling
from scopa_cli.transcript.yaml_format.writer import as_yaml

_CASE, _KEPT_SCORE = "Written by scopa settle", "Score kept by scopa settle"


def sealed(game: Transcript, *, is_kept_score: bool = False) -> bytes:
    """The game as YAML, under a comment that holds a checksum of all that follows."""
    body = as_yaml(game).encode()
    return _seal(_KEPT_SCORE if is_kept_score else _CASE, body) + b"\n" + body


def is_untouched(data: bytes) -> bool:
    """Whether a file is a case exactly as `sealed` wrote it, and so may give way to the next."""
    return _has_seal(data, _CASE)


def kept_score_in(data: bytes) -> Scorebook | None:
    """The match in a file that is a kept score, exactly as `sealed` wrote it."""
    game = audit_text(data).transcript if _has_seal(data, _KEPT_SCORE) else None
    return Scorebook.of(game, Spelling(game.pack)) if game else None


def _has_seal(data: bytes, words: str) -> bool:
    seal, _, body = data.partition(b"\n")
    return seal == _seal(words, body)


def _seal(words: str, body: bytes) -> bytes:
    return f"# {words} ({hashlib.sha256(body).hexdigest()[:12]}).".encode()
