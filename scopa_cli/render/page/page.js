// Shows one frame of the game at a time. Every text goes in as text, never as markup.

const game = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const at = { deal: 0, frame: 0 };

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
  const roleOf = (number) => ["taken", "allowed"].find((role) => frame[role]?.includes(number));
  const slots = [
    ...frame.table.map((number) => slot(number, roleOf(number))),
    ...(frame.played ?? []).map((number) => slot(number, "played")),
  ];
  return slots.length ? slots : [element("p", "empty", game.labels.empty)];
}

function laidOut(pile, side) {
  const cards = element("div", "hand", ...pile.map(card));
  return element("div", "spread", element("p", "name", game.sides[side]), cards);
}

function countChip({ name, count, settled }) {
  const chip = element("li", settled ? "settled" : "", name);
  if (count !== null) chip.append(" ", element("b", "", count));
  if (settled) chip.title = game.labels.settled;
  return chip;
}

function pile(counts, side) {
  const stack = element("div", counts[0].count ? "stack" : "stack none");
  const chips = element("ul", "", ...counts.map(countChip));
  return element("div", "pile", stack, element("div", "", element("p", "name", game.sides[side]), chips));
}

function mark(deal, frame, index) {
  const button = element("button", frame.faulty ? "mark faulty" : "mark", frame.faulty ? "!" : "S");
  button.style.left = `${(100 * index) / (deal.frames.length - 1)}%`;
  button.title = `${frame.faulty ? game.labels.illegal : "scopa"}: ${frame.caption}`;
  button.setAttribute("aria-label", button.title);
  button.onclick = () => go(at.deal, index);
  return button;
}

function showDeal(deal) {
  const marks = deal.frames.map((frame, index) => (frame.faulty || frame.scopa) && mark(deal, frame, index));
  byId("marks").replaceChildren(...marks.filter(Boolean));
  byId("slider").max = deal.frames.length - 1;
  byId("deal").selectedIndex = at.deal;
  for (const section of document.querySelectorAll(".deal")) {
    section.classList.toggle("other", Number(section.dataset.deal) !== deal.number);
  }
}

function showFrame(deal, frame) {
  const notices = document.querySelectorAll(`[data-deal="${deal.number}"] [data-play="${frame.number}"] .notice`);
  byId("seats").replaceChildren(...(frame.hands ?? []).map((hand, index) => seat(deal, frame, hand, index)));
  byId("table").replaceChildren(...(frame.table ? tableCards(frame) : frame.piles.map(laidOut)));
  byId("piles").replaceChildren(...(frame.counts ?? []).map(pile));
  byId("caption").textContent = frame.caption;
  byId("remarks").replaceChildren(...(frame.remarks ?? []).map((text) => element("li", "", text)));
  byId("notices").replaceChildren(...[...notices].map((notice) => notice.cloneNode(true)));
  byId("slider").value = at.frame;
  byId("slider").setAttribute("aria-valuetext", frame.caption);
  byId("viewer").classList.toggle("bare", !frame.table && !frame.piles.length);
}

function show(dealIndex, frameIndex) {
  const deal = game.deals[dealIndex];
  const isNewDeal = dealIndex !== at.deal || byId("viewer").hidden;
  at.deal = dealIndex;
  at.frame = Math.min(frameIndex, deal.frames.length - 1);
  byId("viewer").hidden = false;
  if (isNewDeal) showDeal(deal);
  showFrame(deal, deal.frames[at.frame]);
}

function go(dealIndex, frameIndex) {
  show(dealIndex, frameIndex);
  const deal = game.deals[at.deal];
  location.replace(`#deal-${deal.number}-${deal.frames[at.frame].id}`);
}

// Stepping past either end of a deal goes on into its neighbour.
function step(by) {
  if (game.deals[at.deal].frames[at.frame + by]) go(at.deal, at.frame + by);
  else if (game.deals[at.deal + by]) go(at.deal + by, by > 0 ? 0 : Infinity);
}

function followLink() {
  const [, number, id] = location.hash.match(/^#deal-(\d+)-?(.*)/) ?? [];
  const deal = Math.max(game.deals.findIndex((some) => some.number === Number(number)), 0);
  show(deal, Math.max(game.deals[deal].frames.findIndex((frame) => frame.id === id), 0));
}

function onKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.target.matches(".scroll")) return;
  event.preventDefault();
  step(by);
}

for (const holder of document.querySelectorAll("[data-card]")) {
  holder.replaceWith(card(Number(holder.dataset.card)));
}
if (game.deals.length) {
  document.body.classList.add("live");
  byId("deal").append(...game.deals.map((deal) => new Option(deal.title)));
  byId("deal").onchange = (event) => go(event.target.selectedIndex, 0);
  byId("slider").oninput = (event) => go(at.deal, Number(event.target.value));
  byId("first").onclick = () => go(at.deal, 0);
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("last").onclick = () => go(at.deal, Infinity);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followLink);
  followLink();
}
