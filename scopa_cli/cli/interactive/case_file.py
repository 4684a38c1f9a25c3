"""The file of `scopa settle --save`."""

from pathlib import Path

from scopa_cli.cli.interactive.kept_file import KeptFile
from scopa_cli.cli.saving import check_replaceable, contents_of, is_replaceable, unused_name
from scopa_cli.render.language.voice import Voice
from scopa_cli.settle.case_file import is_untouched, kept_score_in
from scopa_cli.transcript.model import Transcript


class CaseFile(KeptFile):
    """If the file is written to meanwhile, the case goes beside it, and neither is lost."""

    def guard(self) -> None:
        if self.was_changed() and not is_replaceable(self.path, is_untouched):
            self.path, self.saved = unused_name(self.path), None


def open_case_file(path: Path, voice: Voice) -> tuple[CaseFile, Transcript | None]:
    """The file, and the match to go on with if it holds a kept score."""
    saved = contents_of(path)
    game = kept_score_in(saved or b"")
    if game is None:
        check_replaceable(path, is_untouched)
    return CaseFile(path, saved, voice), game
