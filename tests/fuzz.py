"""Fuzzes the reader and the notation parser. It needs atheris, and is not part of the test run.

python -m tests.fuzz reader -max_total_time=600 CORPUS_FOLDER fixtures
python -m tests.fuzz notes -max_total_time=600 CORPUS_FOLDER fixtures
python -m tests.fuzz sheet -max_total_time=600 CORPUS_FOLDER fixtures
python -m tests.fuzz notation -max_total_time=600 CORPUS_FOLDER
"""

import sys
from contextlib import suppress
from functools import partial

import atheris

with atheris.instrument_imports(include=["scopa_cli"]):
    from scopa_cli.findings import Unreadable
    from scopa_cli.render.findings.messages import message
    from scopa_cli.render.language.voice import Voice
    from scopa_cli.transcript.jottings import reader  # noqa: F401 - to be instrumented
    from scopa_cli.transcript.jottings.lists import cutting  # noqa: F401 - to be instrumented
    from scopa_cli.transcript.jottings.notes import games  # noqa: F401 - to be instrumented
    from scopa_cli.transcript.notation.cards import parse_cards, parse_move
    from tests.views import every_view


def notation(data):
    for pack in (None, "italian", "french"):
        for parse in (parse_move, parse_cards):
            with suppress(UnicodeDecodeError):
                try:
                    parse(data.decode(), pack)
                except Unreadable as error:
                    assert all(message(finding, Voice()) for finding in error.findings)


if __name__ == "__main__":
    targets = {form: partial(every_view, form=form) for form in ("notes", "sheet")}
    targets |= {"reader": every_view, "notation": notation}
    atheris.Setup(sys.argv, targets[sys.argv.pop(1)])
    atheris.Fuzz()
