"""The words for each key and each fixed value, in every language at once."""

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

_WORDS = {
    "title": "titolo otsikko",
    "id": "codice tunnus",
    "date": "data päivä päivämäärä pvm",
    "event": "evento torneo tapahtuma turnaus",
    "place": "luogo paikka",
    "note": "notes nota huom huomautus",
    "players": "giocatori pelaajat",
    "teams": "squadre coppie joukkueet parit",
    "pack": "mazzo pakka",
    "rules": "regole säännöt",
    "target": "traguardo obiettivo tavoite",
    "start": "inizio partenza alku lähtö",
    "deals": "smazzate mani jaot",
    "deal": "smazzata mano hand jako",
    "round": "giro turno kierros",
    "result": "risultato tulos",
    "winner": "vincitore vincitrice vince voittaja",
    "dealer": "mazziere jakaja",
    "table": "tavolo tavola pöytä",
    "redeal": "a_monte uusintajako uusi_jako",
    "from": "da alkaen",
    "hands": "hand mani kädet käsi",
    "plays": "giocate siirrot",
    "play": "giocata siirto",
    "player": "giocatore giocatrice pelaaja",
    "card": "carta kortti",
    "takes": "prende kaappaa ottaa",
    "leftovers": "avanzi rimanenti loppukortit",
    "piles": "pile mazzetti mazzetto prese pinot pino",
    "counts": "count conteggi conteggio lasketut",
    "score": "points punti punteggio pisteet",
    "adjust": "rettifica penalità korjaus oikaisu",
    "totals": "total totali totale yhteensä",
    "total": "tot totale yhteensä yht",
    "cards": "carte kortit",
    "coins": "denari danari ori quadri diamonds denarit kolikot ruudut",
    "settebello": "sette_bello 7bello",
    "re_bello": "rebello",
    "scope": "scopa scopas scopat",
    "nobody": "none no_one neither nessuno nessuna ei_kukaan ei_kumpikaan",
    "tie": "pari patta tasan",
    "none": "nessuno nessuna ei_mitään",
    "rest": "the_rest resto il_resto loput",
    "unknown": "?? ignoto sconosciuto tuntematon",
    "end": "fine loppu",
    "italian": "italiano italiane italialainen",
    "french": "francese francesi ranskalainen",
    "true": "yes on 1 sì si vero kyllä",
    "false": "no off 0 falso ei",
}
_MEANINGS: dict[str, list[str]] = {}
for _meaning, _words in _WORDS.items():
    for _word in _words.split():
        _MEANINGS.setdefault(_word, []).append(_meaning)


@lru_cache(maxsize=256)
def keyword(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower().replace("-", "_").replace(" ", "_")


def meaning_among(text: str, known: Collection[str]) -> str | None:
    """Which of the `known` words this is, in any language. One word may mean two things."""
    word = keyword(text)
    if word in known:
        return word
    return next((each for each in _MEANINGS.get(word, ()) if each in known), None)


def means(text: str, *known: str) -> bool:
    return meaning_among(text, known) is not None


def words_for(known: Iterable[str]) -> list[str]:
    """Every way to type these words."""
    words = [word for each in known for word in (each, *_WORDS.get(each, "").split())]
    return [word.replace("_", gap) for word in words for gap in ("_ -" if "_" in word else "_")]
