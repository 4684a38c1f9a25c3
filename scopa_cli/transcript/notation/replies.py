"""The short words that people answer with, in every language at once."""

YES = ("y", "yes", "s", "si", "sì", "k", "kyllä", "joo", "on")
NO = ("n", "no", "e", "ei")
NOTHING = (
    *("-", "none", "nothing", "nobody", "no one", "neither", "tie", "play on", "stays"),
    *("niente", "nulla", "nessuno", "nessuna", "pari", "resta", "si continua"),
    *("ei mitään", "ei mikään", "ei kukaan", "ei kumpikaan", "tasan", "jää"),
)
QUIT = ("q", "quit", "exit", "esci", "lopeta")
UNDO = ("u", "undo", "annulla", "kumoa")
KEEP = ("keep", "tieni", "pidä")
PACKS = {
    **dict.fromkeys(("", "i", "italian", "italiane", "italiano", "italialainen"), "italian"),
    **dict.fromkeys(("f", "french", "francesi", "francese", "ranskalainen"), "french"),
}
