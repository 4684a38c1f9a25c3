"""The transcript that `settle --save` writes, sealed so that it can tell its own from any other."""

from scopa_cli.analysis.questions import audit_text
from scopa_cli.seals import Seal
from scopa_cli.transcript.model import Transcript
from scopa_cli.transcript.yaml_format.writer import as_yaml

_CASE = Seal("# Written by scopa settle ({}).")
_KEPT_SCORE = Seal("# Score kept by scopa settle ({}).")


def sealed(game: Transcript, *, is_kept_score: bool = False) -> bytes:
    return (_KEPT_SCORE if is_kept_score else _CASE).on(as_yaml(game).encode())


def is_untouched(data: bytes) -> bool:
    """Whether a file is a case exactly as `sealed` wrote it, and so may give way to the next."""
    return _CASE.is_on(data)


def kept_score_in(data: bytes) -> Transcript | None:
    """The match in a file that is a kept score, exactly as `sealed` wrote it."""
    return audit_text(data).transcript if _KEPT_SCORE.is_on(data) else None
