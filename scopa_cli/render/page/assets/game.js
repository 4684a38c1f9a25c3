// The game as frames.py wrote it, and the few tools that the other scripts share.
/* exported game, byId, all, element, drawnCard */

/**
 * @typedef {number | null} Card A card that nobody noted is null.
 * @typedef {{name: string, count: string, settled: boolean}} Count
 *
 * @typedef {object} Felt
 * @property {[Card, string][]} table Each card with its part in the play.
 * @property {Card[][]} hands
 * @property {Count[][]} counts
 * @property {number | null} seat Who played.
 * @property {number | null} taker The side that captured.
 *
 * @typedef {{id: string, marks: string[], felt: Felt | null}} Frame The score has no felt.
 *
 * @typedef {object} Deal
 * @property {number} number
 * @property {string} title
 * @property {number | null} dealer
 * @property {string} before The score of the match before it.
 * @property {string} after
 * @property {Frame[]} frames
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @type {{labels: Record<string, string>, players: string[], sides: string[], deals: Deal[]}} */
const game = JSON.parse(byId("data").textContent ?? "");

/**
 * Text goes in as text, never as markup.
 * @param {string} name
 * @param {string} className
 * @param {...(Node | string)} children
 */
function element(name, className, ...children) {
  const node = document.createElement(name);
  node.className = className;
  node.append(...children);
  return node;
}

/** @param {Card} card */
function drawnCard(card) {
  const pack = /** @type {HTMLTemplateElement} */ (byId("pack")).content.children;
  const drawing = /** @type {SVGElement} */ (pack[card ?? pack.length - 1].cloneNode(true));
  if (card !== null) drawing.dataset.card = String(card);
  return drawing;
}
