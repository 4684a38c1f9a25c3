"""What WebKit lays out otherwise than Chromium: nothing is out of view, or upside down."""

from tests.making import FIXTURES
from tests.web.webkit.driving import WIDTH

LEAGUE = "Anna 11 Bruno 7\nCarla 11 Dario 9\nAnna 8 Carla 12\nBruno 11 Dario 2\nDario 4 Anna 11"
# The words of whatever reaches past a side of the screen.
OUT_OF_VIEW = """
return [...document.querySelectorAll(arguments[0])].filter((part) => {
    const { left, right, width } = part.getBoundingClientRect();
    return width && (left < 0 || right > document.documentElement.clientWidth + 1);
}).map((part) => part.textContent);
"""
# The way that each heading is read, from its first letter to its last.
DIRECTIONS = """
return [...document.querySelectorAll(arguments[0])].map((heading) => {
    const text = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT).nextNode();
    const [first, last] = [0, text.length - 1].map((at) => {
        const letter = new Range();
        letter.setStart(text, at);
        letter.setEnd(text, at + 1);
        return letter.getBoundingClientRect();
    });
    const [across, down] = [last.x - first.x, last.y - first.y];
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
    return down > 0 ? "down" : "up";
});
"""


def out_of_view(phone, selector):
    assert phone.run("return innerWidth") <= WIDTH and phone.find(selector)
    return phone.run(OUT_OF_VIEW, selector)


def test_the_standings_and_the_wall_page(phone):
    phone.tap("Standings")
    phone.paste(LEAGUE)
    phone.photograph("standings")
    assert out_of_view(phone, ".standings :is(th, td)") == []
    assert set(phone.run(DIRECTIONS, ".standings th.figure")) == {"down"}
    phone.driver.get(phone.downloaded("Save as a page").as_uri())
    phone.photograph("wall")
    assert out_of_view(phone, ":is(th, td)") == []
    assert set(phone.run(DIRECTIONS, ".table th.figure")) == {"up"}
    assert phone.run(DIRECTIONS, ".table th:nth-child(2)") == ["right"]


def test_the_ruling_and_the_replay(phone):
    phone.tap("Check a note")
    phone.paste((FIXTURES / "sum-over-match.yaml").read_text("utf-8"))
    phone.tap("Ruling")
    phone.photograph("ruling")
    assert out_of_view(phone, "article *:not(svg *)") == []
    assert (
        min(
            phone.run(
                "return [...document.querySelectorAll('article .card')]"
                ".map((card) => card.getBoundingClientRect().width)"
            )
        )
        >= 28
    )
    phone.run("history.back()")
    phone.tap("Replay")
    with phone.in_replay():
        phone.photograph("replay-at-its-start")
        phone.run("document.querySelector('a.mark.error').click()")
        phone.until(lambda: "had to take the 7 of denari" in phone.text("#story"))
        phone.photograph("replay")
        assert out_of_view(phone, "#felt .card, #story, button") == []
        below = "return document.querySelector(arguments[0]).getBoundingClientRect().bottom"
        height = phone.run("return innerHeight")
        assert all(phone.run(below, part) <= height for part in ("#table .card", "#next"))


def test_the_first_screen_and_the_records(phone, scopa, tmp_path):
    made = [scopa("simulate", "--games", 4, "--players", players).out for players in (2, 4)]
    (tmp_path / "games.yaml").write_text("".join(made) + "---\nplayers: [Eva, Ugo]\ndeals: [3-1]")
    phone.open_file(tmp_path / "games.yaml")
    phone.tap("Close")
    phone.photograph("home")
    assert out_of_view(phone, "main *:not(svg *)") == []
    phone.tap("Players' records")
    phone.photograph("records")
    assert out_of_view(phone, ".stats :is(th, td)") == []
