"""A phone for each way to run the page."""

import shutil
from contextlib import ExitStack

import pytest

from tests.web.browser.phone import phone_at, wait_until_kept
from tests.web.hosts import hosting


@pytest.fixture
def own_site(site, tmp_path):
    """A copy to change."""
    return shutil.copytree(site, tmp_path / "scopa")


@pytest.fixture
def phone(browser, served):
    with phone_at(browser, served.url) as opened:
        yield opened


@pytest.fixture(params=["served", "exported", "offline"])
def any_phone(request, browser):
    if request.param == "served":
        yield request.getfixturevalue("phone")
        return
    with ExitStack() as host:
        url = host.enter_context(hosting(request.getfixturevalue("site")))
        with phone_at(browser, url) as opened:
            if request.param == "offline":
                wait_until_kept(opened)
                host.close()
                opened.context.new_cdp_session(opened.page).send("Network.clearBrowserCache")
                opened.reload()
            yield opened
            assert all(each.startswith((url, "blob:", "data:")) for each in opened.requests)
