// Draws one frame: the card table, or the count at the end, and what is said about it.
/* exported drawFrame, fitCards */

/**
 * Where each player sits, by their number. Play goes round anticlockwise.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  2: ["south", "north"],
  3: ["south", "east", "west"],
  4: ["south", "east", "north", "west"],
  6: ["south", "south", "east", "north", "north", "west"],
};
const CARD = { tallness: 96 / 60, narrowest: 22, widest: 132, gap: 10, tag: 22 };

// Makes the cards on the table as large as will fit.
function fitCards() {
  const { clientWidth, clientHeight, children, style } = byId("table");
  let best = CARD.narrowest;
  for (let columns = 1; columns <= children.length; columns++) {
    const rows = Math.ceil(children.length / columns);
    const byHeight = ((clientHeight - 1) / rows - CARD.tag - CARD.gap / 2) / CARD.tallness;
    best = Math.max(best, Math.min((clientWidth - 1) / columns - CARD.gap, byHeight, CARD.widest));
  }
  style.setProperty("--card", `${Math.floor(best)}px`);
}

/** @param {[Card, string]} slot */
function slotFor([card, role]) {
  return element("div", `slot ${role}`, drawnCard(card), element("span", "tag", game.labels[role] ?? ""));
}

/**
 * @param {Deal} deal
 * @param {Felt} felt
 */
function drawSeats(deal, felt) {
  for (const side of all(".seats")) side.replaceChildren();
  felt.hands.forEach((hand, seat) => {
    const name = element("p", "name", element("span", "", game.players[seat]));
    if (seat === deal.dealer) name.append(element("small", "", game.labels.dealer));
    const cards = element("div", "hand", ...hand.map((card) => element("span", "", drawnCard(card))));
    const place = byId(PLACES[felt.hands.length][seat]);
    place.append(element("div", seat === felt.seat ? "seat active" : "seat", name, cards));
  });
}

/** @param {Count} count */
function chipFor({ name, count, settled }) {
  const chip = element("li", settled ? "settled" : "", name);
  if (count) chip.append(" ", element("b", "", count));
  if (settled) chip.title = game.labels.settled;
  return chip;
}

/**
 * @param {Count[]} counts
 * @param {number} side
 */
function pileFor(counts, side) {
  const name = element("li", "name", element("span", "", game.sides[side]));
  return element("ul", "pile", name, ...counts.map(chipFor));
}

/**
 * The written report has all the words already, so they are copied from it.
 * @param {string} selector
 */
function copies(selector) {
  return all(selector).map((node) => /** @type {HTMLElement} */ (node.cloneNode(true)));
}

/**
 * The score sheet, down to this deal.
 * @param {Deal} deal
 */
function sheetSoFar(deal) {
  const sheets = copies("#sheet .scroll");
  for (const row of sheets.flatMap((sheet) => [...sheet.querySelectorAll("tr")])) {
    const number = Number(row.cells[0].textContent);
    if (number > deal.number) row.remove();
    row.classList.toggle("now", number === deal.number);
  }
  return sheets;
}

/**
 * @param {Deal} deal
 * @param {Frame} frame
 */
function drawFrame(deal, { id, marks, felt }) {
  const written = `.deal[data-deal="${deal.number}"]`;
  const story = copies(`${written} [data-step="${id}"] > *`);
  // At the score, the rules come after the cards and the figures that they are about.
  const rules = felt ? [] : story.filter((part) => part.matches(".reasons"));
  const count = felt ? [] : [...copies(`${written} .tally > *`), ...sheetSoFar(deal)];
  count.splice(1, 0, ...rules);
  byId("so-far").textContent = felt ? deal.before : deal.after;
  byId("story").replaceChildren(...story.filter((part) => !rules.includes(part)));
  byId("felt").hidden = !felt;
  byId("tally").hidden = Boolean(felt);
  byId("scopa").hidden = !marks.includes("scopa");
  byId("tally").replaceChildren(...count);
  byId("table").replaceChildren(...(felt?.table ?? []).map(slotFor));
  if (felt) {
    if (!felt.table.length) byId("table").append(element("p", "", game.labels.empty));
    drawSeats(deal, felt);
    byId("piles").replaceChildren(...felt.counts.map(pileFor));
    fitCards();
  }
  for (const part of ["scene", "told", "tally"]) byId(part).scrollTop = 0;
  for (const point of all(".chart circle")) point.classList.toggle("now", point.dataset.at === id);
}
