"""What only the export has: its size, its start, its cache, and a review in a worker."""

import gzip
import json

import pytest

from scopa_cli.web.export.exporting import site_files
from scopa_cli.web.export.folder import write_site
from tests.web.browser.phone import Phone, at_the_club, phone_at, wait_until_kept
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


CONNECTION = "The referee could not start. Check the connection"
BROWSER = (
    "could not start in this browser. It needs WebAssembly, and at least one of these: iOS 16.4"
)


@pytest.mark.parametrize(
    ("name", "damage", "said"),
    [
        ("wasm.bin", gzip.compress(b"no wasm"), BROWSER),
        ("packages.bin", None, CONNECTION),
        ("pyodide.js", b"}", BROWSER),
    ],
    ids=["wasm that it cannot run", "missing package", "a script that it cannot read"],
)
def test_it_says_why_it_cannot_start_and_tries_again(browser, own_site, name, damage, said):
    [path] = own_site.glob(f"*/{name}")
    good = path.read_bytes()
    path.write_bytes(damage) if damage else path.unlink()
    with hosting(own_site) as url, phone_at(browser, url) as phone:
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        phone.page.get_by_text(said).wait_for(timeout=60_000)
        assert phone.page.locator("#wait").is_hidden()
        path.write_bytes(good)
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        phone.tap("Try again", "A capture")
        assert phone.prompt == "Which cards lay on the table?"


@pytest.mark.parametrize("lacks", ["DecompressionStream", "WebAssembly"])
def test_an_old_browser_is_told_what_it_needs_and_downloads_nothing(browser, site, lacks):
    with hosting(site) as url, phone_at(browser, url, script=f"delete window.{lacks}") as phone:
        phone.tap("A capture")
        assert BROWSER in phone.text("#alert") and "connection" not in phone.text("#alert")
        assert not [each for each in phone.requests if "runtime-" in each]


def test_the_runtime_keeps_its_workaround_for_ios(site):
    assert all(b"iPhone" in path.read_bytes() for path in site.glob("runtime-*/pyodide*.js"))
    assert len([*site.glob("runtime-*/pyodide*.js")]) == 2


def test_the_first_screen_shows_early_and_a_tap_meanwhile_is_kept(browser, site):
    with hosting(site) as url, browser.new_context(locale="en-GB") as context:
        page, held, sizes = context.new_page(), [], []
        context.route("**/*.bin", lambda route: held.append(route))
        page.on("response", lambda response: sizes.append((response.url, response.headers)))
        page.goto(url)
        page.get_by_role("button", name="A capture").click()
        own = (headers for address, headers in sizes if "runtime-" not in address)
        assert sum(int(headers["content-length"]) for headers in own) <= 200_000
        while len(held) < 3:
            page.wait_for_timeout(50)
        for route in held:
            route.continue_()
        page.get_by_text("Which cards lay on the table?").wait_for(timeout=60_000)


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


def update(phone, site):
    """The page learns of a new export, and stays open."""
    with_another_wording(site)
    phone.page.evaluate(
        """async () => {
            const workers = navigator.serviceWorker;
            const changed = new Promise((go) => workers.addEventListener("controllerchange", go));
            await (await workers.ready).update();
            await changed;
        }"""
    )
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")


def test_a_new_export_replaces_the_cached_one_and_the_game_goes_on(browser, own_site):
    with hosting(own_site) as url, phone_at(browser, url) as phone:
        wait_until_kept(phone)
        phone.tap("Keep score", "Start", "cards: Player B")
        update(phone, own_site)
        # A game is not interrupted. The new version takes over on the first screen.
        assert phone.prompt == "Deal 1: Player B deals"
        with phone.page.expect_event("load"):
            phone.page.evaluate("history.back()")
        phone.press(phone.page.locator(".game"))
        assert (phone.prompt, phone.chosen) == ("Deal 1: Player B dealt", ["cards: Player B"])
        assert len(phone.page.evaluate("caches.keys()")) == 1


def open_a_long_game(phone, scopa):
    series = scopa("simulate", "--seed", 1, "--rule", "target=151").out
    phone.tap("Check a note")
    phone.open_file({"name": "a.yaml", "mimeType": "", "buffer": series.encode()})


def cancel_a_review(phone):
    phone.button("Review").tap()
    phone.page.wait_for_selector("#wait progress:not([value='0'])", timeout=60_000)
    phone.tap("Cancel")


def test_after_an_update_an_open_page_can_still_start_its_referee(browser, own_site, scopa):
    with hosting(own_site) as url, phone_at(browser, url) as phone:
        wait_until_kept(phone)
        open_a_long_game(phone, scopa)
        update(phone, own_site)
        # Another tab has the new version, and must not clear the old one away.
        wait_until_kept(Phone(phone.context, url))
        cancel_a_review(phone)
        phone.tap("Ruling")
        assert phone.text("article h1").startswith("Ruling: ") and phone.text("#alert") == ""


def test_where_no_copy_is_kept_an_update_is_told_and_one_tap_loads_it(browser, own_site, scopa):
    with hosting(own_site) as url, at_the_club(browser, url) as phone:
        open_a_long_game(phone, scopa)
        with_another_wording(own_site)
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        cancel_a_review(phone)
        phone.tap("Ruling")
        assert phone.text("#alert p").startswith("This page has been updated")
        with phone.page.expect_event("load"):
            phone.button("Try again").tap()
        phone.wait()
        phone.tap("Ruling")
        assert phone.text("article h1").startswith("Ruling: ")


def test_a_long_review_shows_progress_and_can_be_cancelled(any_phone, scopa):
    phone = any_phone
    open_a_long_game(phone, scopa)
    cancel_a_review(phone)
    assert phone.page.locator("#wait").is_hidden() and phone.text("#alert") == ""
    phone.tap("Ruling")
    assert phone.text("article h1").startswith("Ruling: ")
