import pytest

from tests.web.webkit.driving import mini_browser, virtual_screen, webkit


@pytest.fixture(scope="module")
def display():
    mini_browser()
    with virtual_screen() as name:
        yield name


@pytest.fixture
def bare_phone(display, tmp_path, monkeypatch):
    """With no page open."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    with webkit(display, tmp_path / "home") as opened:
        yield opened


@pytest.fixture
def phone(bare_phone, any_address):
    bare_phone.visit(any_address)
    return bare_phone
