// Puts a screen on the page, and brings its forms to life.

/** @import { Screen, Visit } from "./types.js" */
import { all, byId } from "./dom.js";
import { addressOf } from "./files.js";
import { wireFigures } from "./forms/figures.js";
import { wireName, wireNames } from "./forms/names.js";
import { wirePick } from "./forms/pick.js";
import { wireWritten } from "./forms/written.js";
import { language } from "./preferences.js";
import { replaceScreen } from "./replacing.js";

/**
 * @typedef {object} Hands What a form can do.
 * @property {(text: string) => void} answer
 * @property {(visit: Visit) => void} hand Go on with what was written.
 * @property {(draft: string) => void} remember
 * @property {(place: string) => void} keepPlace Of a replay.
 */

const ANSWERING = { pick: wirePick, figures: wireFigures, names: wireNames, name: wireName };
const NEWS = ".last, .verdict, .news, article h1 + p, .checked > :is(.good, .warning, .error)";
let framed = "";

/**
 * @param {Screen} screen
 * @param {Visit} visit
 * @param {Hands} hands
 */
export function draw(screen, visit, hands) {
  document.documentElement.lang = language();
  document.title = screen.title ? `${screen.title} · Scopa` : "Scopa";
  replaceScreen(screen.html);
  const question = all("main")[0].dataset.key;
  const key = question && `${visit.seed} ${question}`;
  for (const form of /** @type {HTMLFormElement[]} */ (all("form"))) {
    const kind = /** @type {keyof ANSWERING | "written"} */ (form.dataset.form);
    if (kind === "written") wireWritten(form, visit.draft ?? visit.written?.text ?? "", hands);
    else ANSWERING[kind](form, { ...JSON.parse(form.dataset.settings ?? ""), key }, hands.answer);
  }
  for (const button of all(".if-sharing")) button.hidden = !navigator.share;
  URL.revokeObjectURL(framed);
  for (const frame of /** @type {HTMLIFrameElement[]} */ (all("#screen iframe"))) {
    framed = addressOf("page", screen.files.page ?? "");
    const place = visit.place ?? frame.dataset.place;
    frame.src = place ? `${framed}#${place}` : framed;
    frame.onload = () => {
      const inner = frame.contentWindow;
      inner?.addEventListener("hashchange", () => hands.keepPlace(inner.location.hash.slice(1)));
    };
  }
  for (const latest of [".talk .answers > :last-child", ".own[open]", ".news"]) {
    all(latest)[0]?.scrollIntoView({ block: "nearest" });
  }
  announce();
}

/** The focus goes to what is asked, and a screen reader hears what came of the last answer. */
function announce() {
  const [first] = ["#prompt", ".ask .main", "#screen iframe", "h1"].flatMap((selector) => all(selector));
  first.focus({ preventScroll: true });
  byId("spoken").textContent = all(NEWS).map((part) => part.innerText).join(" ");
}
