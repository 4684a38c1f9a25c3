"""The short words that people answer with, in every language at once. Each list is one meaning."""

from scopa_cli.transcript.notation.keywords import words_for


def _words(listed: str) -> tuple[str, ...]:
    return tuple(listed.split(", "))


YES = _words("y, yes, true, s, si, sì, si', certo, vero, k, kyllä, joo, juu, on, saan")
NO = _words("n, no, false, falso, e, ei, en, en saa, ei saa, ei ole")
# How many? "Nessuno" is both this and the next.
NONE = (
    *_words("-, none, nothing, zero, niente, nulla, nessuno, nessuna"),
    *_words("ei mitään, ei mikään, ei yhtään, nolla"),
)
# Who?
NOBODY = _words(
    "nobody, no one, neither, nessuno, nessuna, nessuno dei due, ei kukaan, ei kumpikaan"
)
# The sides are level, which does not say at what.
TIE = _words("tie, a tie, level, both, pari, pareggio, patta, parità, tasan, tasapeli")
# The card takes nothing.
STAYS = _words("stays, stays on the table, resta, resta sul tavolo, jää, jää pöytään")
# The match is not over.
PLAY_ON = _words("play on, si continua, uusi jako")
DONT_KNOW = (
    "",
    *_words("?, ??, don't know, dont know, i don't know, no idea, unknown, not sure"),
    *_words("non so, non lo so, boh, non ricordo, en tiedä, en muista, ei tietoa"),
)
QUIT = _words("q, quit, exit, esci, basta, lopeta")
HINT = _words("hint, ?, suggerimento, indizio, vihje")
SKIP = _words("skip, pass, salta, passo, ohita")
# Words around an answer that add nothing to it: `vince Bruno`, `21 punti`, `siirto 3`.
PADDING = (
    *_words("wins, won, points, point, play, number, rounds"),
    *_words("vince, ha vinto, punti, punto, giocata, la, numero, giri"),
    *_words("voittaa, voitti, pistettä, piste, siirto, kierrosta"),
)
HELP_WORDS = _words("help, aiuto, apua, ohje")
UNDO = _words("u, undo, back, annulla, indietro, kumoa, peru")
KEEP = _words("keep, tieni, pidä")
PACKS = {
    **dict.fromkeys(
        ("", "i", *words_for(["italian"]), "napoletane", "piacentine", "siciliane"), "italian"
    ),
    **dict.fromkeys(("f", *words_for(["french"]), "tavallinen"), "french"),
}


def plain_reply(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split()).rstrip(".!")
