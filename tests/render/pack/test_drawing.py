import re
from base64 import b64encode
from itertools import combinations
from xml.etree import ElementTree

import pytest

from scopa_cli.engine.cards import PACK, SUITS, card_of
from scopa_cli.engine.rules import STANDARD
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.pack.drawing import definitions, drawn, style
from scopa_cli.render.pack.rows import picture_of
from tests.making import card

PACKS = ("italian", "french")


def pack_of(name, voice=None):
    voice = (voice or Voice()).about(name)
    return [drawn(picture_of(each, voice)) for each in PACK]


def uses(drawing):
    """Everything that a drawing refers to, however indirectly."""
    defined = {node.get("id"): node for node in ElementTree.fromstring(definitions()).iter()}

    def within(node):
        for name in (use.get("href")[1:] for use in node.iter("use")):
            yield from (name.removeprefix("pack-"), *within(defined[name]))

    return list(within(ElementTree.fromstring(drawing)))


def test_both_packs_together_are_under_60_kb():
    whole = "".join([style(), definitions(), *pack_of("italian"), *pack_of("french")])
    assert len(whole.encode()) < 60_000


@pytest.mark.parametrize("pack", PACKS)
def test_a_card_has_as_many_signs_as_its_value_and_a_court_has_one(pack):
    for suit in SUITS:
        drawings = [pack_of(pack)[card_of(value, suit)] for value in range(1, 11)]
        signs = [[u for u in uses(d) if re.fullmatch(r"[a-z]+-\d", u)] for d in drawings]
        assert signs == [[f"{pack}-{suit}"] * n for n in (1, 2, 3, 4, 5, 6, 7, 1, 1, 1)]


@pytest.mark.parametrize(
    ("pack", "courts", "name", "figure", "corner", "spoken"),
    [
        ("italian", "jack-8", "8c", "fante", ["8"], "Fante of coppe"),
        ("italian", "jack-8", "9s", "cavallo", ["9"], "Cavallo of spade"),
        ("italian", "jack-8", "10d", "re", ["10"], "Re of denari"),
        ("french", "jack-8", "9c", "queen", ["Q", "9"], "queen of hearts"),
        ("french", "queen-8", "9c", "fante", ["J", "9"], "jack of hearts"),
        ("french", "queen-8", "8b", "queen", ["Q", "8"], "queen of clubs"),
    ],
)
def test_a_court_is_a_figure_with_a_face_and_a_name(pack, courts, name, figure, corner, spoken):
    drawing = pack_of(pack, Voice().under(STANDARD._replace(courts=courts)))[card(name)]
    root = ElementTree.fromstring(drawing)
    assert uses(drawing)[0] == figure and "face" in uses(drawing)
    assert [text.text for text in root.iter("text")] == corner
    assert (root.get("role"), root.get("aria-label")) == ("img", spoken)


SIGNS_ASTRAY = """() => [...document.querySelectorAll(".pack g[id]")]
  .filter((layout) => /-\\d-\\d$/.test(layout.id))
  .filter((layout) => [...layout.children].some((use) => {
    const { x, y, width, height } = use.getBBox();
    const { matrix } = use.transform.baseVal.consolidate();
    const corners = [[x, y], [x + width, y], [x, y + height], [x + width, y + height]]
      .map(([a, b]) => new DOMPoint(a, b).matrixTransform(matrix));
    const isOnTheValue = (p) => p.x < 14 && p.y < 18;
    return corners.some((p) => p.x < 1 || p.x > 59 || p.y < 1 || p.y > 95 || isOnTheValue(p));
  })).map((layout) => layout.id)"""

GREYS = """async (picture) => {
  const image = new Image();
  image.src = `data:image/png;base64,${picture}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return [...Array(40).keys()].map((n) =>
    [...canvas.getImageData(n * 40, 0, 40, 64).data].filter((_, at) => at % 4 === 0));
}"""


@pytest.mark.parametrize("pack", PACKS)
def test_at_40_px_and_in_grey_no_two_cards_are_alike(browser, pack):
    page = browser.new_page(viewport={"width": 1600, "height": 64})
    look = f"{style()} body {{ display: flex; margin: 0; filter: grayscale(1) }}"
    page.set_content(f"<style>{look}</style>{definitions()}{''.join(pack_of(pack))}")
    assert page.evaluate(SIGNS_ASTRAY) == []
    greys = page.evaluate(GREYS, b64encode(page.screenshot()).decode())
    page.close()
    for one, other in combinations(PACK, 2):
        unlike = sum(abs(a - b) > 48 for a, b in zip(greys[one], greys[other], strict=True))
        assert unlike >= 20, (one, other)
