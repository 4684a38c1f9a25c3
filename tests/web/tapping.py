"""The page without a browser: it reads a screen's HTML, and sends what its buttons say."""

import base64
import json

from bs4 import BeautifulSoup

from scopa_cli.web.replying import reply


def lines_for(**request):
    lines = []
    reply(json.dumps(request), lines.append)
    return [*map(json.loads, lines)]


def file_of(path):
    return {"name": path.name, "base64": base64.b64encode(path.read_bytes()).decode()}


class Page:
    def __init__(self, job, *rules, pack="italian", **visit):
        self.visit = {"job": job, "table": {"pack": pack, "rules": rules}, **visit}
        self.send()

    def send(self, **move):
        self.screen = lines_for(**self.visit, **move)[-1]["screen"]
        self.html = BeautifulSoup(self.screen["html"], "html.parser")
        self.visit["talk"] = self.screen["talk"]
        if self.screen["kept"]:
            self.visit["transcript"] = self.screen["kept"]["transcript"]
        return self

    def answer(self, *texts):
        for text in texts:
            self.send(answer=text)
        return self

    def undo(self):
        return self.send(undoes=True)

    def text(self, selector="main"):
        parts = (part.get_text(" ") for part in self.html.select(selector))
        return (
            " ".join(" ".join(parts).split())
            .replace(" ,", ",")
            .replace(" .", ".")
            .replace(" :", ":")
        )

    def cards(self, selector):
        return [card["aria-label"] for card in self.html.select(f"{selector} .card")]

    def taps(self, selector=""):
        """What each button does, by its label."""
        buttons = self.html.select(f"{selector} [data-tap]")
        return {
            each.get("aria-label") or " ".join(each.stripped_strings): tap
            for each in buttons
            if not each.has_attr("disabled") and (tap := json.loads(each["data-tap"]))
        }

    def moves(self, selector=""):
        taps = (
            json.loads(each["data-tap"])
            for each in self.html.select(f"{selector} [data-tap]:not([disabled])")
        )
        return [tap["move"] for tap in taps if "move" in tap]

    def tap(self, *labels):
        """Each is how a button's label starts."""
        for label in labels:
            self.send(
                **next(tap for name, tap in self.taps().items() if name.startswith(label))["move"]
            )
        return self

    @property
    def prompt(self):
        return self.text("#prompt")

    @property
    def transcript(self):
        return self.screen["kept"]["transcript"]

    def move_at_random(self, rng, commands=0.1):
        """What some tap would send, or None if there is nothing left to answer."""
        asides = self.moves("header") + self.moves(".scene")
        if asides and rng.random() < commands:
            return rng.choice(asides)
        answers = self.moves(".ask") or self.moves(".reading .choices")
        form = self.html.select_one(".ask form")
        if form and (not answers or rng.random() < 0.8):
            return {"answer": _filled_in(form, json.loads(form["data-settings"]), rng)}
        return rng.choice(answers) if answers else None


def _filled_in(form, settings, rng):
    match form["data-form"]:
        case "names":
            sides = rng.choice(form.select(".seats")).select(".partners")
            names = ([field["placeholder"] for field in side.select("input")] for side in sides)
            return json.dumps([*names])
        case "name":
            return rng.choice(["Ada", "2", "Mum & Dad", "Anna E"]) + str(rng.randrange(999))
        case "pick":
            while True:
                picked = []
                for spread, limits in enumerate(settings["spreads"]):
                    cards = form.select(f'[data-spread="{spread}"]')
                    picked += rng.sample(cards, max(_within(limits, rng), min(len(cards), 1)))
                if sum(int(card["data-weight"]) for card in picked) >= settings["leastWeight"]:
                    return settings["between"].join(card["value"] for card in picked)
    while True:
        figures = [_within(limits, rng) for limits in settings["bounds"]]
        if settings["total"]["most"] is None or sum(figures) <= settings["total"]["most"]:
            return settings["between"].join(map(str, figures))


def _within(limits, rng):
    return rng.randint(
        limits["least"], min(limits["most"], limits["least"] + rng.choice([1, 3, 20]))
    )
