"""The short words that people answer with, in every language at once."""

from scopa_cli.transcript.notation.keywords import words_for

YES = (
    "y",
    "yes",
    "true",
    "s",
    "si",
    "sì",
    "si'",
    "certo",
    "vero",
    "k",
    "kyllä",
    "joo",
    "juu",
    "on",
    "saan",
)
NO = ("n", "no", "false", "falso", "e", "ei", "en", "en saa", "ei saa", "ei ole")
NOTHING = (
    *(
        "-",
        "none",
        "nothing",
        "nobody",
        "no one",
        "neither",
        "tie",
        "a tie",
        "both",
        "play on",
        "stays",
    ),
    *("niente", "nulla", "nessuno", "nessuna", "pari", "resta", "si continua"),
    *("pareggio", "patta", "parità", "nessuno dei due", "resta sul tavolo"),
    *("ei mitään", "ei mikään", "ei kukaan", "ei kumpikaan", "tasan", "jää"),
    *("tasapeli", "uusi jako", "jää pöytään", "stays on the table"),
)
DONT_KNOW = (
    *("", "?", "??", "don't know", "dont know", "i don't know", "no idea", "unknown", "not sure"),
    *("non so", "non lo so", "boh", "non ricordo", "en tiedä", "en muista", "ei tietoa"),
)
QUIT = ("q", "quit", "exit", "esci", "basta", "lopeta")
HINT = ("hint", "?", "suggerimento", "indizio", "vihje")
SKIP = ("skip", "pass", "salta", "passo", "ohita")
# Words around an answer that add nothing to it: `vince Bruno`, `21 punti`, `siirto 3`.
PADDING = (
    *("wins", "won", "points", "point", "play", "number", "rounds"),
    *("vince", "ha vinto", "punti", "punto", "giocata", "la", "numero", "giri"),
    *("voittaa", "voitti", "pistettä", "piste", "siirto", "kierrosta"),
)
HELP_WORDS = ("help", "aiuto", "apua", "ohje")
UNDO = ("u", "undo", "back", "annulla", "indietro", "kumoa", "peru")
KEEP = ("keep", "tieni", "pidä")
PACKS = {
    **dict.fromkeys(
        ("", "i", *words_for(["italian"]), "napoletane", "piacentine", "siciliane"), "italian"
    ),
    **dict.fromkeys(("f", *words_for(["french"]), "tavallinen"), "french"),
}


def plain_reply(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").split()).rstrip(".!")
