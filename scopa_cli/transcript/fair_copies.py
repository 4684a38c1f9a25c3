"""Transcripts that only the program writes, and that a page hands back with every tap.

In a browser, parsing a long match takes as long as a whole answer may. So the last few that were
written or read are remembered by their bytes, which changes no result.
"""

import io
from threading import Lock

from scopa_cli.findings import Unreadable
from scopa_cli.transcript.documents import documents_in
from scopa_cli.transcript.games import read_document
from scopa_cli.transcript.model import Overrides, Transcript, nowhere
from scopa_cli.transcript.yaml_format.writer import as_yaml

_MOST_REMEMBERED = 64
_remembered: dict[bytes, Transcript] = {}
_remembering = Lock()


def written_out(game: Transcript) -> bytes:
    data = as_yaml(game).encode()
    _remember(data, game)
    return data


def read_back(data: bytes) -> Transcript:
    """The first game in the data. Raises Unreadable."""
    if game := _remembered.get(data):
        return game
    read = next(read_document(next(documents_in(io.BytesIO(data), "")), Overrides()))
    if read.transcript is None:
        raise Unreadable(*read.findings)
    # Its places would be wrong after the first edit.
    game = read.transcript._replace(place_of=nowhere)
    _remember(data, game)
    return game


def _remember(data: bytes, game: Transcript) -> None:
    with _remembering:
        _remembered.pop(data, None)
        _remembered[data] = game
        if len(_remembered) > _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
