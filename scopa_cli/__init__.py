"""A referee for Scopa. The names in `__all__` are the whole public API."""

from typing import TYPE_CHECKING

__all__ = [
    "DealResult",
    "FindingResult",
    "GameResult",
    "PilesResult",
    "PointsResult",
    "check_path",
    "check_text",
    "legal_captures",
    "score_piles",
]

if TYPE_CHECKING:
    from scopa_cli.api import (
        DealResult,
        FindingResult,
        GameResult,
        PilesResult,
        PointsResult,
        check_path,
        check_text,
        legal_captures,
        score_piles,
    )
else:

    def __getattr__(name: str) -> object:
        """The API loads on first use, so that the command line does not pay for it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from scopa_cli import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__
