"""What only the export has: its size, its start, its cache, and a review in a worker."""

import gzip
import json

import pytest

from scopa_cli.web.export.exporting import site_files
from scopa_cli.web.export.folder import write_site
from tests.web.browser.phone import phone_at, wait_until_kept
from tests.web.hosts import hosting
from tests.web.test_checking import workbook

PROGRESS = """new MutationObserver(() => {
    const share = document.querySelector("#wait:not([hidden]) progress")?.value;
    if (share !== undefined) (window.shares ??= []).push(share);
}).observe(document, { subtree: true, attributes: true })"""


def test_it_is_at_most_ten_megabytes(site):
    files = (path for path in site.rglob("*") if path.is_file())
    assert sum(len(gzip.compress(path.read_bytes(), 1)) for path in files) <= 10_000_000


def test_it_shows_its_progress_and_can_be_put_on_the_home_screen(browser, site, tmp_path):
    with hosting(site) as url, phone_at(browser, url, script=PROGRESS) as phone:
        wait_until_kept(phone)
        shares = phone.page.evaluate("shares")
        assert shares == sorted(shares) and len(set(shares)) > 3
        assert phone.page.locator("#wait").is_hidden()
        cdp = phone.context.new_cdp_session(phone.page)
        manifest = cdp.send("Page.getAppManifest")
        assert not manifest["errors"] and json.loads(manifest["data"])["display"] == "standalone"
        for icon in json.loads(manifest["data"])["icons"]:
            width = (site / icon["src"]).read_bytes()[16:20]
            assert icon["sizes"].startswith(f"{int.from_bytes(width)}x")
        phone.tap("Check a note")
        phone.open_file(workbook(tmp_path))
        assert "Save the sheet as .csv" in phone.text(".notice")


@pytest.mark.parametrize(
    ("name", "damage"),
    [("wasm.bin", gzip.compress(b"no wasm")), ("packages.bin", None), ("pyodide.js", b"}")],
    ids=["broken wasm", "missing package", "broken loader"],
)
def test_it_says_so_if_it_cannot_start_and_tries_again(browser, own_site, name, damage):
    [path] = own_site.glob(f"*/{name}")
    good = path.read_bytes()
    path.write_bytes(damage) if damage else path.unlink()
    with hosting(own_site) as url, phone_at(browser, url) as phone:
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        phone.page.get_by_text("The referee could not start.").wait_for(timeout=60_000)
        assert phone.page.locator("#wait").is_hidden()
        path.write_bytes(good)
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        phone.tap("Try again", "A capture")
        assert phone.prompt == "Which cards lay on the table?"


def test_opened_as_a_file_it_says_what_it_needs(browser, site):
    with browser.new_context() as context:
        (page := context.new_page()).goto((site / "index.html").resolve().as_uri())
        page.get_by_text("must be opened from a web address").wait_for()


def with_another_wording(site):
    """Exports the site again, as a later version whose first question for a score differs."""
    [runtime], [packages] = site.glob("runtime-*"), site.glob("*/packages.bin")
    changed = gzip.decompress(packages.read_bytes()).replace(b"{dealer} deals", b"{dealer} dealt")
    pyodide = {path.name: path.read_bytes() for path in runtime.iterdir()}
    write_site(site, site_files(pyodide, gzip.compress(changed, 1)))


def test_a_new_export_replaces_the_cached_one_and_the_game_goes_on(browser, own_site):
    with hosting(own_site) as url, phone_at(browser, url) as phone:
        wait_until_kept(phone)
        phone.tap("Keep score", "Start", "cards: Player B")
        [old] = phone.page.evaluate("caches.keys()")
        with_another_wording(own_site)
        phone.reload()
        phone.page.evaluate(
            """async (old) => {
                while (await caches.has(old)) await new Promise((go) => setTimeout(go, 50));
            }""",
            old,
        )
        # A game is not interrupted. The new version takes over on the first screen.
        assert phone.prompt == "Deal 1: Player B deals"
        with phone.page.expect_event("load"):
            phone.page.evaluate("history.back()")
        phone.press(phone.page.locator(".game"))
        assert (phone.prompt, phone.chosen) == (
            "Deal 1: Player B dealt",
            ["cards: Player B"],
        )
        assert len(phone.page.evaluate("caches.keys()")) == 1


def test_a_long_review_shows_progress_and_can_be_cancelled(any_phone, scopa):
    phone, series = any_phone, scopa("simulate", "--seed", 1, "--rule", "target=151").out
    phone.tap("Check a note")
    phone.open_file({"name": "a.yaml", "mimeType": "", "buffer": series.encode()})
    phone.button("Review").tap()
    phone.page.wait_for_selector("#wait progress:not([value='0'])", timeout=60_000)
    phone.tap("Cancel")
    assert phone.page.locator("#wait").is_hidden() and phone.text("#alert") == ""
    phone.tap("Ruling")
    assert phone.text("article h1").startswith("Ruling: ")
