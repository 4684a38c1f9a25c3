// Moves through the frames: by button, key, slider, mark or link.

const at = { deal: 0, frame: 0 };
const linkTo = (deal, frame) => `#deal-${deal.number}-${frame.id}`;
const hasError = (frame) => frame.errors.length > 0;

function mark(frame, index) {
  const kind = hasError(frame) ? game.labels.error : "scopa";
  const where = frame.id === "score" ? `: ${game.labels.score}` : ` ${frame.number || ""}`;
  const button = element("button", hasError(frame) ? "mark faulty" : "mark", kind + where);
  button.title = frame.errors[0] ?? frame.caption;
  button.onclick = () => go(at.deal, index);
  return button;
}

function tick(frame, index, frames) {
  const node = element("i", hasError(frame) ? "tick faulty" : "tick");
  node.style.left = `${(100 * index) / (frames.length - 1)}%`;
  return node;
}

function showDeal(deal) {
  const marked = (draw) => deal.frames.map(draw).filter((_, index) => hasError(deal.frames[index]) || deal.frames[index].scopa);
  byId("marks").replaceChildren(...marked(mark).sort((a, b) => b.matches(".faulty") - a.matches(".faulty")));
  byId("ticks").replaceChildren(...marked(tick));
  byId("timeline").hidden = deal.frames.length < 2;
  byId("legend").hidden = byId("timeline").hidden || !byId("marks").children.length;
  byId("slider").max = deal.frames.length - 1;
  byId("deal").selectedIndex = at.deal;
  for (const section of document.querySelectorAll(".deal")) {
    section.classList.toggle("other", Number(section.dataset.deal) !== deal.number);
  }
}

function show(dealIndex, frameIndex) {
  const deal = game.deals[dealIndex];
  const last = deal.frames.length - 1;
  const isNewDeal = dealIndex !== at.deal || byId("viewer").hidden;
  at.deal = dealIndex;
  at.frame = Math.min(frameIndex, last);
  byId("viewer").hidden = false;
  byId("lost").hidden = true;
  if (isNewDeal) showDeal(deal);
  drawFrame(deal, deal.frames[at.frame]);
  byId("slider").value = at.frame;
  byId("slider").setAttribute("aria-valuetext", deal.frames[at.frame].caption);
  byId("first").disabled = at.frame === 0;
  byId("last").disabled = at.frame === last;
  byId("back").disabled = at.frame === 0 && at.deal === 0;
  byId("next").disabled = at.frame === last && at.deal === game.deals.length - 1;
}

function go(dealIndex, frameIndex) {
  show(dealIndex, frameIndex);
  const deal = game.deals[at.deal];
  location.replace(linkTo(deal, deal.frames[at.frame]));
}

// Stepping past either end of a deal goes on into its neighbour.
function step(by) {
  if (game.deals[at.deal].frames[at.frame + by]) go(at.deal, at.frame + by);
  else if (game.deals[at.deal + by]) go(at.deal + by, by > 0 ? 0 : Infinity);
}

function followLink() {
  const [, number, id] = location.hash.match(/^#deal-(\d+)-?(.*)/) ?? [];
  const deal = game.deals.findIndex((some) => some.number === Number(number));
  const frame = id ? game.deals[deal]?.frames.findIndex((some) => some.id === id) : 0;
  show(Math.max(deal, 0), Math.max(frame ?? 0, 0));
  byId("lost").hidden = location.hash.length < 2 || (deal >= 0 && frame >= 0);
}

function onKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.target.matches(".scroll")) return;
  event.preventDefault();
  step(by);
}

function errorLinks(deal) {
  return deal.frames.flatMap((frame) =>
    frame.errors.map((text) => Object.assign(element("a", "", text), { href: linkTo(deal, frame) })),
  );
}

function dealOption(deal) {
  return new Option(deal.frames.some(hasError) ? `! ${deal.title} (${game.labels.error})` : deal.title);
}

for (const holder of document.querySelectorAll("[data-card]")) {
  holder.replaceWith(card(Number(holder.dataset.card)));
}
if (game.deals.length) {
  document.body.classList.add("live");
  byId("errors").append(...game.deals.flatMap(errorLinks));
  byId("errors").hidden = !byId("errors").children.length;
  byId("deal").append(...game.deals.map(dealOption));
  byId("deal").hidden = game.deals.length < 2;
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
