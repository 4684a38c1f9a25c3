// Draws one frame on the card table. Every text goes in as text, never as markup.

const game = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

function element(name, className, ...children) {
  const node = document.createElement(name);
  node.className = className;
  node.append(...children);
  return node;
}

function card(number) {
  return drawCard(game.cards[number] ?? { name: game.labels.unknown }, game.pack);
}

function slot(number, role = "") {
  return element("div", `slot ${role}`, card(number), element("span", "tag", game.labels[role] ?? ""));
}

function seat(deal, frame, hand, index) {
  const name = element("p", "name", game.players[index]);
  if (index === deal.dealer) name.append(" ", element("small", "", game.labels.dealer));
  const cards = element("div", "hand", ...hand.map(card));
  return element("div", index === frame.seat ? "seat active" : "seat", name, cards);
}

function tableCards(frame) {
  const roleOf = (number) => ["missing", "taken", "maybe"].find((role) => frame[role]?.includes(number));
  const slots = [
    ...frame.table.map((number) => slot(number, roleOf(number))),
    ...(frame.played ?? []).map((number) => slot(number, "played")),
  ];
  return slots.length ? slots : [element("p", "empty", game.labels.empty)];
}

function allowedSet(cards) {
  const taken = cards.length ? cards.map(card) : [game.labels.stays];
  return element("div", "allowed", element("span", "", `${game.labels.allowed}:`), ...taken);
}

function bestCards({ cards, sum }, side) {
  const name = element("p", "name", game.sides[side], " ", element("span", "sum", sum));
  return element("div", "spread", name, element("div", "hand", ...cards.map(card)));
}

function countChip({ name, count, settled }) {
  const chip = element("li", settled ? "settled" : "", name);
  if (count) chip.append(" ", element("b", "", count));
  if (settled) chip.title = game.labels.settled;
  return chip;
}

function pile(counts, side) {
  const chips = element("ul", "", ...counts.map(countChip));
  return element("div", "pile", element("p", "name", game.sides[side]), chips);
}

// The written report has the notices and the points already, so they are copied from it.
function copies(deal, selector) {
  const found = document.querySelectorAll(`[data-deal="${deal.number}"] ${selector}`);
  return [...found].map((node) => node.cloneNode(true));
}

function drawFrame(deal, frame) {
  const shown = frame.table ? tableCards(frame) : [...frame.primiera.map(bestCards), ...copies(deal, ".points table")];
  byId("table").replaceChildren(...shown);
  byId("table").dataset.crowd = shown.length > 12 ? "dense" : shown.length > 5 ? "many" : "few";
  byId("seats").replaceChildren(...(frame.hands ?? []).map((hand, index) => seat(deal, frame, hand, index)));
  byId("piles").replaceChildren(...(frame.counts ?? []).map(pile));
  byId("caption").textContent = frame.caption;
  byId("allowed").replaceChildren(...(frame.allowed ?? []).map(allowedSet));
  byId("notices").replaceChildren(...copies(deal, `[data-step="${frame.id}"] .notice`));
  byId("remarks").replaceChildren(...(frame.remarks ?? []).map((text) => element("li", "", text)));
  byId("story").scrollTop = 0;
  byId("viewer").classList.toggle("bare", !shown.length);
  byId("viewer").classList.toggle("scoring", !frame.table);
  for (const point of document.querySelectorAll(".chart circle")) {
    point.classList.toggle("now", point.dataset.at === frame.id);
  }
}

