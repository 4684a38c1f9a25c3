"""The page, served and exported. SCOPA_SITE names a folder that was exported."""

import os
from pathlib import Path

import pytest

from tests.web.hosts import hosting, serving


@pytest.fixture(scope="module")
def served():
    with serving() as server:
        yield server


@pytest.fixture(scope="session")
def site():
    if not os.environ.get("SCOPA_SITE"):
        give_up = pytest.fail if os.environ.get("SCOPA_REQUIRE_BROWSER") else pytest.skip
        give_up("run scopa web --export DIR, and set SCOPA_SITE to DIR")
    return Path(os.environ["SCOPA_SITE"])


@pytest.fixture(params=["served", "exported"])
def any_address(request):
    if request.param == "served":
        yield request.getfixturevalue("served").url
    else:
        with hosting(request.getfixturevalue("site")) as url:
            yield url
