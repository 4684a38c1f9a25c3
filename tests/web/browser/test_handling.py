"""How the page is to hold: sizes, both ways up, the dark, the keyboard and Back."""

import re

import pytest

from tests.making import FIXTURES
from tests.web.browser.phone import SIDEWAYS, UPRIGHT, phone_at

NARROW = {"width": 360, "height": 640}
FAULTS = """() => {
    const faults = [];
    const shown = (one) => one.checkVisibility() && !one.closest("[aria-hidden]");
    const name = (one) => (one.ariaLabel || one.textContent || one.outerHTML).slice(0, 40);
    for (const one of document.querySelectorAll("button, input, select, summary, textarea")) {
        const box = one.getBoundingClientRect();
        if (!shown(one)) continue;
        if (Math.min(box.width, box.height) < 43.9) faults.push(`small: ${name(one)}`);
        const isOutside = box.left < 0 || box.right > innerWidth + 0.5;
        if (isOutside && !one.closest(".strip")) faults.push(`outside: ${name(one)}`);
        if (one.tagName === "BUTTON" && one.scrollWidth > one.clientWidth + 1)
            faults.push(`cut: ${name(one)}`);
    }
    for (const one of document.querySelectorAll(".whole-pack .face, .beside-cards > *")) {
        if (one.hidden) continue;
        const box = one.getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, box.bottom - 8);
        if (!one.contains(top)) faults.push(`out of reach: ${name(one)}`);
    }
    for (const one of document.querySelectorAll("main, .scene, .ask, .scroll"))
        if (one.scrollWidth > one.clientWidth + 1) faults.push(`too wide: ${one.className}`);
    return faults;
}"""
CONTRASTS = """() => {
    const light = (colour) => {
        const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => part / 255)
            .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = (one) => {
        const { backgroundColor: plain, backgroundImage: felt } = getComputedStyle(one);
        if (felt !== "none") return felt.match(/rgb\\(.*?\\)/)[0];
        return plain === "rgba(0, 0, 0, 0)" ? behind(one.parentElement) : plain;
    };
    const hasText = (one) => [...one.childNodes].some((c) => c.nodeType === 3 && c.data.trim());
    return [...document.querySelectorAll("#screen *:not(svg, svg *, :disabled)")]
        .filter((one) => hasText(one) && one.checkVisibility())
        .map((one) => [light(getComputedStyle(one).color), light(behind(one))])
        .map((pair) => Math.max(...pair) / Math.min(...pair));
}"""


def tour(phone):
    """It stops at each kind of screen, in any language."""

    def open_job(job):
        phone.press(phone.page.locator(f"[data-tap*='\"{job}\"']:not(.game)").first)

    def tap(selector, index=0):
        phone.press(phone.page.locator(f"{selector} >> visible=true").nth(index))

    yield
    open_job("capture")
    yield phone.pick_places(6, 12, 33, 28)
    tap(".done")
    yield phone.pick_places(26)
    yield tap(".choices button", 1)
    phone.home()
    yield open_job("primiera")
    phone.home()
    open_job("winner")
    yield tap(".lineup", -1)
    yield tap(".done")
    yield tap(".usual button")
    phone.home()
    open_job("winner")
    tap(".lineup", 0)
    tap(".done")
    for step in (".usual", ".numbers", ".numbers"):
        tap(f"{step} button")
    tap(".choices button", 1)
    for step in (".usual", ".choices", ".choices"):
        tap(f"{step} button")
    assert phone.page.locator(".whole-pack").count()
    yield
    phone.home()
    open_job("score")
    for lineup in (-1, 1, 0):
        tap(".lineup", lineup)
        tap(".done")
        for row in range(5):
            yield tap(".point-row > div > :first-child", row)
        yield tap(".sheet .line")
        yield tap(".point")
        phone.home()
        open_job("score")
    phone.home()
    open_job("record")
    tap(".done")
    yield phone.pick_places(6, 12, 33, 28, 1)
    yield tap(".one-play")
    phone.home()
    yield
    yield open_job("stats")
    phone.home()
    for job, name in (("check", "phone-note.txt"), ("standings", "winter-cup.csv")):
        open_job(job)
        yield phone.paste((FIXTURES / name).read_text("utf-8"))
        phone.home()
    yield open_job("settings")
    phone.home()
    yield open_job("learn")
    yield open_job("score")


@pytest.mark.parametrize(
    ("viewport", "locale", "scheme"),
    [(UPRIGHT, "en", "light"), (SIDEWAYS, "it-IT", "dark"), (NARROW, "fi-FI", "dark")],
    ids=["upright", "sideways", "narrow"],
)
def test_every_screen_fits_and_can_be_tapped_and_read(browser, served, viewport, locale, scheme):
    with phone_at(browser, served.url, viewport, locale=locale, color_scheme=scheme) as phone:
        assert phone.page.get_attribute("html", "lang") == locale[:2]
        paper = phone.page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (int(re.search(r"\d+", paper)[0]) < 60) == (scheme == "dark")
        for _ in tour(phone):
            assert phone.page.evaluate(FAULTS) == [], phone.text()
            assert min(phone.page.evaluate(CONTRASTS)) >= 4.5, phone.text()
            assert not re.search(r"(?m)- (button|textbox)(:|$| \[)", phone.page.aria_snapshot())


def test_the_cards_stay_where_they_are_from_play_to_play(phone):
    phone.tap("Record a game", "Start")
    places = "faces => faces.map(face => JSON.stringify(face.getBoundingClientRect()))"
    before = phone.page.locator(".face").evaluate_all(places)
    phone.pick("3c 4b 1d 2s 10d 5c")
    assert phone.page.locator(".face").evaluate_all(places) == before
    assert phone.page.locator(".face:enabled").count() == 34
    assert phone.page.locator("[aria-pressed=true]").count() == 0


def test_a_card_can_be_put_back_or_give_way_to_another_of_its_suit(phone):
    phone.tap("The primiera")
    assert phone.button("Done").is_disabled()
    phone.pick("5d 7d 2c 2c 6s")
    assert phone.cards_in("[aria-pressed=true]") == ["seven of denari", "six of spade"]
    phone.tap("Done")
    assert phone.cards_in(".answers")[::-1] == ["seven of denari", "six of spade"]


def test_figures_keep_within_their_bounds(phone):
    phone.tap("Keep score", "3 players", "Start")
    phone.give(*["Player A"] * 4, scope="more")
    phone.press(phone.page.locator("summary"))
    phone.tap("17")
    enabled = phone.page.locator(".number:enabled").all_inner_texts()
    assert enabled == ["0", "1"]
    phone.press(phone.page.locator(".slot").first)
    phone.tap("2", "0", "1")
    assert phone.text(".side > :last-child") == "6 0 1"
    phone.home()
    phone.tap("Learn", "1. The cards", "Next")
    assert phone.button("Done").is_disabled()
    phone.tap("1", "9")
    assert phone.button("0").is_disabled()
    phone.tap("Erase", "0")
    assert phone.text(".slot") == "10"


def test_back_takes_back_an_answer_in_an_argument_and_only_leaves_a_game(phone):
    phone.tap("A capture")
    phone.pick("7d")
    phone.tap("Done")
    phone.pick("7s 7d")
    phone.tap("yes")
    phone.reload()
    assert phone.text("h1 + p") == "That play is legal, but no scopa."
    phone.back()
    assert phone.prompt == "Was that the very last play of the deal?"
    phone.back()
    assert phone.prompt == "What did it take?"
    phone.tap("nothing")
    with phone.leaving():
        phone.tap("Done")
    phone.tap("Record a game", "Start")
    phone.pick("3c 4b 1d 2s 10d")
    with phone.leaving():
        phone.tap("Back")
    phone.press(phone.page.locator(".game"))
    assert phone.text(".felt figcaption") == "Deal 1, play 2"


def test_a_finding_leads_to_its_line_and_back_keeps_the_text(phone):
    phone.tap("Check a note")
    phone.paste("Anna vs Bruno\n3-1\nthen 9 9 9\n2-2")
    phone.page.locator(".error > .excerpt").tap()
    phone.page.keyboard.type("4-0")
    phone.tap("Check it")
    assert "Anna 9, Bruno 3" in phone.text()
    phone.back()
    assert phone.page.input_value("textarea").startswith("Anna vs Bruno\n3-1\n")


def test_the_keyboard_alone_settles_a_capture_and_the_ruling_is_spoken(phone):
    def press(*keys):
        for key in keys:
            phone.page.keyboard.press(key)
            phone.wait()

    press("Tab", "Tab", "Enter")
    assert phone.page.evaluate("document.activeElement.textContent") == phone.prompt
    press("ArrowDown", "ArrowDown", "ArrowRight", "Space")
    assert phone.cards_in("[aria-pressed=true]") == ["four of denari"]
    phone.button("Done").press("Enter")
    phone.wait()
    press("Tab", "Enter", "Tab", "Tab", "Enter")
    assert phone.text("#spoken") == "That play is allowed."


def test_the_rules_can_be_changed_from_the_first_question_and_the_names_stay(phone):
    phone.tap("Record a game")
    phone.name("Ada", "Ugo")
    phone.tap("Change the rules", "16")
    phone.back()
    assert "the match goes to 16" in phone.text(".scene")
    phone.tap("Start")
    assert "[Ada, Ugo]\nrules: {target: 16}" in phone.downloaded(lambda: phone.choose("Download"))


def test_enter_goes_from_name_to_name_and_the_names_are_offered_again(phone):
    phone.tap("Keep score", "2 pairs")
    phone.page.get_by_role("textbox").first.focus()
    phone.page.keyboard.type("Anna\nCarla\nBruno\n\n")
    phone.page.wait_for_selector(".scoreboard")
    phone.back()
    phone.tap("Record a game", "Start")
    assert phone.text(".side > :first-child") == "Anna & Carla Bruno & Player D"


def test_a_ruling_prints_alone_and_is_shared_as_text(browser, served):
    script = (
        "navigator.share = async (what) => { window.shared = what; }; print = () => window.n = 1"
    )
    with phone_at(browser, served.url, script=script) as phone:
        phone.tap("Check a note")
        phone.open_file(FIXTURES / "sum-over-match.yaml")
        phone.tap("Ruling", "Share", "Print")
        assert "had to take the 7 of denari" in phone.page.evaluate("n && shared.text")
        assert phone.page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1
        phone.page.emulate_media(media="print")
        assert not phone.page.locator("button:visible").count() and "Arbiter" in phone.text()
