"""What the page's tests share."""

UPRIGHT = {"width": 390, "height": 664}
# A small phone, less the bar of the page to tap.
SMALL = {"width": 360, "height": 516}
SIDEWAYS = {"width": 750, "height": 340}
DESKTOP = {"width": 1280, "height": 800}
SIZES = {"upright": UPRIGHT, "sideways": SIDEWAYS, "desktop": DESKTOP}


def one_deal(fields):
    return f"players: [Anna, Bruno]\ndeals: [{{{fields}}}]"


def cards_in(page, selector):
    return [card.get_attribute("aria-label") for card in page.locator(f"{selector} .card").all()]


def caption(page):
    return page.text_content("#story .caption")
