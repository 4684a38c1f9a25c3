"""Draws a card. A page holds `style` and `definitions` once, and each card refers to them."""

from functools import cache
from pathlib import Path

from scopa_cli.engine.cards import ACE, SUITS
from scopa_cli.render.layout.blocks import Picture
from scopa_cli.render.layout.markup import Html, in_lines, joined, tag
from scopa_cli.render.pack.pips import Pip, pips_of, sign_in_hand

# By suit: the colour of a card's value, and of what its figure wears.
_COLOURS = {
    "italian": ("#935c00", "#b3211a", "#1d5299", "#256b33"),
    "french": ("#c81e25", "#c81e25", "#1f2a44", "#1f2a44"),
}
_FIGURES = {"F": "fante", "J": "fante", "C": "cavallo", "Q": "queen", "R": "re", "K": "re"}


def style() -> str:
    return Path(__file__).with_name("cards.css").read_text("utf-8")


@cache
def definitions() -> Html:
    art = Html(Path(__file__).with_name("art.svg").read_text("utf-8"))
    layouts = (
        tag("g", _signs(pack, suit, pips), id=f"pack-{pack}-{suit}-{value}")
        for pack in _COLOURS
        for suit in SUITS
        for value, pips in enumerate(pips_of(pack, suit), ACE)
    )
    # Some browsers draw nothing from an element that is not displayed, so it is only made small.
    inner = art + tag("defs", in_lines(layouts))
    return tag("svg", inner, class_="pack", width=0, height=0, aria_hidden="true")


def drawn(picture: Picture) -> Html:
    blank = tag("rect", x=0.5, y=0.5, width=59, height=95, rx=5, fill="#fffdf6")
    if picture.value is None:
        colour, face = "#2a2118", _use("back") + _text("?", 21, 58, 30)
    else:
        colour, face = _COLOURS[picture.pack][picture.suit], _body(picture) + _corner(picture)
    return tag(
        "svg",
        blank + face,
        class_="card",
        viewBox="0 0 60 96",
        role="img",
        aria_label=picture.name,
        color=colour,
    )


def _body(picture: Picture) -> Html:
    pack, suit = picture.pack, picture.suit
    if picture.court:
        sign = _signs(pack, suit, [sign_in_hand(pack, suit)])
        return _use(_FIGURES[picture.court]) + sign + _use("hand")
    has_garland = pack == "italian" and picture.value == ACE
    garland = _use("garland", x=30, y=87) if has_garland else ""
    return garland + _use(f"{pack}-{suit}-{picture.value}")


def _corner(picture: Picture) -> Html:
    """The value alone, since a suit sign here would be counted as one more pip.

    French cards are known by their letters, so a court's value comes second.
    """
    value = str(picture.value)
    if picture.pack == "french" and picture.court:
        return _text(picture.court, 4, 18, 18) + _text(value, 47 - 6 * (len(value) - 1), 14, 12)
    if picture.pack == "french" and picture.value == ACE:
        return _text("A", 4, 18, 18)
    return _text(value, 4, 18, 18) if len(value) == 1 else _text(value, 2.5, 17, 16)


def _text(text: str, x: float, y: float, size: int) -> Html:
    return tag("text", text, x=x, y=y, font_size=size)


def _signs(pack: str, suit: int, pips: list[Pip]) -> Html:
    def placed(pip: Pip) -> str:
        turn = f" rotate({pip.turn})" if pip.turn else ""
        return f"translate({pip.x:g} {pip.y:g}) scale({pip.scale:g}){turn}"

    return joined(_use(f"{pack}-{suit}", transform=placed(pip)) for pip in pips)


def _use(name: str, **placing: object) -> Html:
    return tag("use", href=f"#pack-{name}", **placing)
