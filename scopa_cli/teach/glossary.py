"""Which topics explain a word that a pupil meets."""

from scopa_cli.transcript.notation.lexicon import family, words_of

# By row of the lexicon, so that whatever may be typed for a card is explained too.
_CARD_WORDS = {
    ("ace",): ("value 1", "several 1"),
    ("fante",): ("value 8", "several 8"),
    ("cavallo",): ("value 9", "several 9"),
    ("re",): ("value 10", "several 10"),
    ("jack-and-queen",): ("court 8", "court 9", "regional 9"),
    ("settebello",): ("named card 7d",),
    ("re-bello",): ("named card 10d",),
    ("suits",): tuple(f"{pack} suit {suit}" for pack in ("italian", "french") for suit in "csb"),
    ("coins", "suits"): ("italian suit d", "french suit d"),
}


def glossary() -> dict[str, tuple[str, ...]]:
    """Each word, with hyphens for its spaces, and the topics that explain it."""
    found: dict[str, tuple[str, ...]] = {word: (topic,) for word, topic in family("topic").items()}
    found |= {word: topics for topics, rows in _CARD_WORDS.items() for word in words_of(*rows)}
    return {word.replace(" ", "-"): topics for word, topics in found.items()}
