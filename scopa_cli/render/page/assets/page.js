// Moves through the frames: by button, key, slider or link.

const at = { deal: -1, frame: -1 };
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const dealChoice = /** @type {HTMLSelectElement} */ (byId("deal"));

/** @param {Deal} deal */
function showDeal(deal) {
  const last = deal.frames.length - 1;
  const ticks = deal.frames.flatMap((frame, index) =>
    frame.marks.slice(0, 1).map((mark) => {
      const tick = element("i", `tick ${mark}`);
      tick.style.left = `${(100 * index) / last}%`;
      return tick;
    }),
  );
  byId("ticks").replaceChildren(...ticks);
  byId("timeline").classList.toggle("idle", last === 0);
  slider.max = String(last);
  dealChoice.selectedIndex = game.deals.indexOf(deal);
  for (const part of all(".deal, .mark.scopa")) {
    part.classList.toggle("other", Number(part.dataset.deal) !== deal.number);
  }
}

// A button that is disabled outright would drop the keyboard's focus.
function showButtons() {
  const atFirst = at.frame === 0;
  const atLast = at.frame === game.deals[at.deal].frames.length - 1;
  byId("first").ariaDisabled = String(atFirst);
  byId("last").ariaDisabled = String(atLast);
  byId("back").ariaDisabled = String(atFirst && at.deal === 0);
  byId("next").ariaDisabled = String(atLast && at.deal === game.deals.length - 1);
}

/**
 * @param {number} dealIndex
 * @param {number} frameIndex
 */
function show(dealIndex, frameIndex) {
  const deal = game.deals[dealIndex];
  const index = Math.min(frameIndex, deal.frames.length - 1);
  const isSameDeal = dealIndex === at.deal;
  byId("lost").hidden = true;
  if (isSameDeal && index === at.frame) return;
  if (!isSameDeal) showDeal(deal);
  const draw = () => drawFrame(deal, deal.frames[index]);
  if (isSameDeal && index === at.frame + 1) moving(deal.frames[at.frame].felt?.taker ?? null, draw);
  else draw();
  at.deal = dealIndex;
  at.frame = index;
  slider.value = String(index);
  slider.ariaValueText = all("#story .caption")[0].textContent;
  showButtons();
}

/**
 * @param {number} dealIndex
 * @param {number} frameIndex
 */
function go(dealIndex, frameIndex) {
  show(dealIndex, frameIndex);
  const deal = game.deals[at.deal];
  location.replace(`#deal-${deal.number}-${deal.frames[at.frame].id}`);
}

/**
 * Stepping past either end of a deal goes on into its neighbour.
 * @param {number} by
 */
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

/** @param {KeyboardEvent} event */
function onKey(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(by);
}

/**
 * Inside another page, a link adds nothing to the history, so that Back leaves the replay.
 * @param {MouseEvent} event
 */
function followInPlace(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || window === parent) return;
  event.preventDefault();
  location.replace(link.getAttribute("href") ?? "");
}

if (game.deals.length) {
  document.body.classList.add("live");
  dealChoice.append(...game.deals.map((deal) => new Option(deal.title)));
  dealChoice.hidden = game.deals.length < 2;
  dealChoice.onchange = () => go(dealChoice.selectedIndex, 0);
  slider.oninput = () => go(at.deal, Number(slider.value));
  byId("first").onclick = () => go(at.deal, 0);
  byId("back").onclick = () => step(-1);
  byId("next").onclick = () => step(1);
  byId("last").onclick = () => go(at.deal, Infinity);
  for (const link of all("#contents a")) link.onclick = () => scrollTo(0, 0);
  addEventListener("click", followInPlace);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followLink);
  new ResizeObserver(fitCards).observe(byId("table"));
  followLink();
}
