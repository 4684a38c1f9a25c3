"""WebKitGTK, which is the engine of Safari, in a phone's width on a virtual screen.

It needs Debian's webkit2gtk-driver, xvfb, dbus-x11 and fonts-dejavu-core, and the dev extra. With
SCOPA_SCREENSHOTS set to a folder, the tests of layout leave their pictures there.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.web.browser.phone import card_name

WIDTH, HEIGHT = 390, 720
PATIENCE_SECONDS = 60
# A button by its label or its words, in the dialog if one is open.
BUTTON = """
const within = document.querySelector("dialog[open]") ?? document;
const nameOf = (button) => button.ariaLabel ?? button.lastChild?.textContent ?? "";
return [...within.querySelectorAll("button:enabled")].find((button) =>
    button.getClientRects().length && nameOf(button).toLowerCase() === arguments[0].toLowerCase());
"""


def mini_browser():
    found = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if found and all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])) and find_spec("selenium"):
        return found
    give_up = pytest.fail if os.environ.get("SCOPA_REQUIRE_BROWSER") else pytest.skip
    return give_up("these tests need WebKitGTK's driver, Xvfb and the selenium package")


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(display, home):
    """A browser that has never been used. It keeps all that it writes under `home`."""
    from selenium import webdriver

    (home / "downloads").mkdir(parents=True)
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/downloads"\n')
    # Otherwise the toolbar keeps the window wider than a phone.
    (home / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(mini_browser())
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_window_rect(0, 0, WIDTH, HEIGHT)
        yield WebKitPhone(driver, display, home / "downloads")


class WebKitPhone:
    def __init__(self, driver, display, downloads):
        self.driver, self.display, self.downloads = driver, display, downloads
        self.run = driver.execute_script

    def until(self, test):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := test()):
            assert time.monotonic() < deadline, self.text("body")
            time.sleep(0.05)
        return result

    def visit(self, url):
        self.driver.get(url)
        self.wait()

    def wait(self):
        self.until(lambda: self.run("return document.body?.ariaBusy === 'false'"))

    def find(self, selector):
        return self.until(lambda: self.run("return document.querySelector(arguments[0])", selector))

    def press(self, target):
        """By script, since the driver's own clicks come so fast that they are double taps."""
        self.run("arguments[0].click()", target)
        self.wait()

    def tap(self, *names):
        for name in names:
            self.press(self.until(lambda name=name: self.run(BUTTON, name)))

    def pick(self, cards):
        for card in cards.split():
            self.press(self.find(f'.face:enabled:has([aria-label="{card_name(card)}"])'))

    def start(self, job, *names):
        self.tap(job)
        for seat, name in enumerate(names):
            self.find(f'.seats:not([hidden]) [data-seat="{seat}"]').send_keys(name)
        self.tap("Start")

    def paste(self, text):
        self.run("arguments[0].value = arguments[1]", self.find("textarea"), text)
        self.press(self.find(".written .main"))

    def open_file(self, path):
        self.find("input[type=file]").send_keys(str(path))

    def home(self):
        self.run("history.go(-history.state.depth)")
        self.find("#shelf")

    def text(self, selector="#screen"):
        script = "return [...document.querySelectorAll(arguments[0])].map((part) => part.innerText)"
        return " ".join(" ".join(self.run(script, selector)).split())

    def downloaded(self, *names):
        """The file that these taps save."""
        before = set(self.downloads.iterdir())
        self.tap(*names)

        def arrived():
            new = set(self.downloads.iterdir()) - before
            return len(new) == 1 and min(new).stat().st_size and min(new).suffix != ".wkdownload"

        self.until(arrived)
        return min(set(self.downloads.iterdir()) - before)

    @contextmanager
    def in_replay(self):
        self.driver.switch_to.frame(self.find("#screen iframe"))
        self.find("body.live")
        yield
        self.driver.switch_to.default_content()

    def photograph(self, name):
        """Of the virtual screen, since the driver's own pictures are stale."""
        if folder := os.environ.get("SCOPA_SCREENSHOTS"):
            from PIL import ImageGrab

            time.sleep(0.7)
            picture = ImageGrab.grab((0, 0, WIDTH, HEIGHT), xdisplay=self.display)
            picture.save(Path(folder, f"{name}.png"))
