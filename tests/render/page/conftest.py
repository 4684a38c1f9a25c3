import pytest

from tests.render.page.visiting import UPRIGHT


@pytest.fixture
def visit(browser, scopa, tmp_path):
    """Opens a game's page, and fails if it complains, asks for anything, or is too wide."""
    page, complaints = browser.new_page(reduced_motion="reduce"), []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", complaints.append)
    page.on("dialog", complaints.append)
    page.on(
        "request", lambda request: request.url.startswith("file:") or complaints.append(request)
    )

    def open_page(text, *options, link="", size=UPRIGHT):
        scopa("replay", "-", "--html", tmp_path / "page.html", *options, stdin=text)
        page.set_viewport_size(size)
        page.goto("about:blank")
        page.goto((tmp_path / "page.html").as_uri() + link)
        return page

    yield open_page
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert complaints == []
    page.close()
