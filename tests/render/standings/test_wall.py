"""The page for the wall, in a browser."""

import re
from itertools import combinations

import pytest

HOSTILE = "</td><img src=x onerror=alert(1)>"
DRAWS = ("--rule", "deals=4", "--rule", "tie=draw")
# A4 less its margins, in pixels.
PAPER = {"width": 688, "height": 1016}


@pytest.fixture
def visit(browser, scopa):
    page, complaints = browser.new_page(viewport={"width": 390, "height": 664}), []
    for event in ("pageerror", "dialog", "request"):
        page.on(event, complaints.append)

    def open_page(sheet, *options):
        page.set_content(
            scopa("standings", "-", "--as", "sheet", "--format", "html", *options, stdin=sheet).out
        )
        return page

    yield open_page
    assert complaints == []
    page.close()


def league(sides):
    names = [f"Bevilacqua {number} & Santangelo" for number in range(sides)]
    return "\n".join(f"{a},12,{b},10" for a, b in combinations(names, 2))


def cells(page, selector):
    rows = page.locator(f"{selector} tr").all()
    return [row.locator("th, td").all_inner_texts() for row in rows]


def overflows(page, selector):
    return page.eval_on_selector_all(
        selector, "all => all.some(e => e.scrollWidth > e.clientWidth)"
    )


def test_each_group_has_its_table_and_its_grid(visit, scopa):
    page = visit(scopa("example", "winter-cup").out, *DRAWS, "--points", "3-1-0")
    assert page.locator("h2").all_inner_texts() == ["Group A", "Group B"]
    assert page.inner_text("h1").startswith("A winter cup")
    assert cells(page, "section:first-of-type .table")[1] == [
        *"1",
        "Rossi-Neri",
        *"3201",
        "28",
        "26",
        "6",
    ]
    assert cells(page, "section:first-of-type .grid") == [
        ["", "a", "b", "c", "d"],
        ["a Rossi-Neri", "", "11-8", "7-10", "10-8"],
        ["b Gallo-Riva", "8-11", "", "won", "12-6"],
        ["c Conti-Serra", "10-7", "lost", "", "9-9"],
        ["d Leone-Fabbri", "8-10", "6-12", "9-9", ""],
    ]
    shaded = page.locator("section:first-of-type .grid td strong").all_inner_texts()
    assert shaded == ["11-8", "10-8", "won", "12-6", "10-7"]
    assert "Orsi-Testa - Villa-Monti" in page.inner_text("footer")
    assert not overflows(page, "html, .scroll")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1


@pytest.mark.parametrize("language", ["en", "it", "fi"])
def test_twelve_sides_fit_a_phone_and_one_sheet(visit, language):
    page = visit(league(12), "--points", "3-1-0", "--lang", language)
    assert not overflows(page, "html, .table .scroll")
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print")
    assert not overflows(page, "html, .scroll")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1


@pytest.mark.parametrize(("sides", "grids"), [(12, 1), (13, 0)])
def test_a_large_group_has_no_grid(visit, sides, grids):
    assert visit(league(sides)).locator(".grid").count() == grids


def test_every_meeting_of_two_sides_is_in_their_cell(visit):
    page = visit("Ann,11,Bob,7\nBob,12,Ann,10\nAnn,11,bye,0")
    assert cells(page, ".grid")[1:] == [["a Ann", "", "11-7\n10-12"], ["b Bob", "7-11\n12-10", ""]]


def test_names_groups_and_titles_stay_text(visit):
    sheet = (
        f"x{HOSTILE}\ngroup,side,points,side,points\n{HOSTILE},{HOSTILE},11,Bob,7\nA,{HOSTILE},,Cy,"
    )
    page = visit(sheet)
    for part in ("h1", "h2", ".table", ".grid", "footer"):
        assert HOSTILE in page.inner_text(part)
    assert page.locator("img").count() == 0


@pytest.mark.parametrize(
    ("events", "title"), [(["Cup", "Cup"], "Cup"), (["Cup", "Cup", "League"], "Standings")]
)
def test_the_heading_is_the_event_that_every_match_names(scopa, events, title):
    games = "\n---\n".join(f"players: A, B\nevent: {event}\nresult: 11-7" for event in events)
    assert f"<h1>{title}</h1>" in scopa("standings", "-", "--format", "html", stdin=games).out
