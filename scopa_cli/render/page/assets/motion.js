// Moves the cards from where they were in one frame to where they are in the next.
/* exported moving */

const GLIDE = { duration: 380, easing: "ease-in-out" };
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The transform that puts what is at `place` over `other`.
 * @param {DOMRect} place
 * @param {DOMRect} other
 * @param {number} scale
 */
function shift(place, other, scale = other.width / place.width) {
  const across = other.x + other.width / 2 - place.x - place.width / 2;
  const down = other.y + other.height / 2 - place.y - place.height / 2;
  return `translate(${across}px, ${down}px) scale(${scale})`;
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} place
 * @param {Element} pile
 */
function flyToPile(card, place, pile) {
  const flying = element("div", "flying", card);
  flying.style.cssText = `left: ${place.x}px; top: ${place.y}px; --card: ${place.width}px`;
  flying.ariaHidden = "true";
  document.body.append(flying);
  const end = { transform: shift(place, pile.getBoundingClientRect(), 0.25), opacity: 0.2 };
  flying.animate([{}, end], GLIDE).onfinish = () => flying.remove();
}

/**
 * Draws the next frame, and lets its cards glide into place.
 * @param {number | null} taker The side that captured in the frame before.
 * @param {() => void} draw
 */
function moving(taker, draw) {
  if (wantsStillness.matches) return draw();
  const places = new Map(all("#felt .card").map((card) => [card, card.getBoundingClientRect()]));
  const placeOf = new Map([...places].map(([card, place]) => [card.dataset.card, place]));
  const captured = all("#table :is(.taken, .played, .unnoted) .card");
  draw();
  for (const card of all("#felt:not([hidden]) .card[data-card]")) {
    const was = placeOf.get(card.dataset.card);
    const start = was ? { transform: shift(card.getBoundingClientRect(), was) } : { opacity: 0 };
    card.animate([{ ...start, offset: 0 }], GLIDE);
  }
  if (taker === null || byId("felt").hidden) return;
  for (const card of captured) {
    flyToPile(card, /** @type {DOMRect} */ (places.get(card)), byId("piles").children[taker]);
  }
}
