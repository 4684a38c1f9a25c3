"""Headless Chromium. With SCOPA_REQUIRE_BROWSER set, its tests may not be skipped."""

import os
import shutil
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

BROWSERS = (os.environ.get("SCOPA_BROWSER", ""), "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A made-up name, which the browser takes for the loopback address.
CLUB = "club.example"
HOSTS = f"--host-resolver-rules=MAP {CLUB} 127.0.0.1"


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (path and find_spec("playwright")):
        give_up = pytest.fail if os.environ.get("SCOPA_REQUIRE_BROWSER") else pytest.skip
        give_up("the page's tests need Chromium on PATH and the playwright package")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, HOSTS])
