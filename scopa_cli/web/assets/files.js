// Handing over what is on the screen. None of it needs the referee.

/** @import { Occasion, Written } from "./types.js" */
import { dayOf } from "./days.js";
import { all } from "./dom.js";
import { warn } from "./notices.js";
import { say } from "./preferences.js";

const KINDS = { page: ["html", "text/html"], game: ["yaml", "application/yaml"] };
const KEPT_FOR_MS = 60_000;
// In letters. Some take four bytes, and a file's name may have 255.
const LONGEST_PLAYERS = 40;
const LONGEST_DATE = 16;

/**
 * @param {keyof KINDS} kind
 * @param {string} text
 */
export function addressOf(kind, text) {
  return URL.createObjectURL(new Blob([text], { type: `${KINDS[kind][1]};charset=utf-8` }));
}

/**
 * @param {keyof KINDS} kind
 * @param {string} text
 * @param {Occasion} occasion
 * @returns {Promise<boolean>} False if the player thought better of it.
 */
export async function saveFile(kind, text, occasion = {}) {
  const name = `${stemFor(occasion)}.${KINDS[kind][0]}`;
  const files = [new File([text], name, { type: KINDS[kind][1] })];
  // From an iPhone's home screen, a download may save nothing.
  if (isOnHomeScreen() && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return true;
    } catch (error) {
      // Android shares only some kinds of file, but downloads any.
      if (/** @type {Error} */ (error).name === "AbortError") return false;
    }
  }
  const href = addressOf(kind, text);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
  return true;
}

/**
 * Such as `scopa-Anna-Bruno-2027-01-02`.
 * @param {Occasion} occasion
 */
function stemFor({ players = "", date }) {
  const day = date || dayOf(Date.now());
  const parts = ["scopa", ...wordsIn(players, LONGEST_PLAYERS), ...wordsIn(day, LONGEST_DATE)];
  return parts.join("-");
}

/**
 * @param {string} text
 * @param {number} most
 */
const wordsIn = (text, most) => [...text].slice(0, most).join("").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const isOnHomeScreen = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/**
 * The file that was chosen, as bytes, since the referee knows encodings and workbooks.
 * @param {HTMLInputElement} opener
 * @param {number} mostBytes
 * @returns {Promise<Written | void>} Nothing if there is none, or it has been refused.
 */
export async function chosenFile(opener, mostBytes) {
  const [file] = opener.files ?? [];
  if (!file) return;
  const reader = new FileReader();
  if (file.size <= mostBytes) {
    reader.readAsDataURL(file);
    await new Promise((resolve) => (reader.onloadend = resolve));
  }
  // So that the same file can be chosen again.
  opener.value = "";
  if (reader.result === null) return warn(say(file.size > mostBytes ? "tooLarge" : "unopened"));
  return { name: file.name, base64: String(reader.result).split(";base64,")[1] ?? "" };
}

/** Where the browser cannot share, the button is not shown. */
export function share() {
  const text = all("article")[0].innerText.replace(/\n{2,}/g, "\n");
  // It is refused only when the player thinks better of it.
  navigator.share({ title: document.title, text }).catch(() => {});
}

/**
 * Prints a page other than the screen, from a frame that is out of sight.
 * @param {string} page
 */
export function printPage(page) {
  all("#printed")[0]?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed" });
  frame.onload = () => frame.contentWindow?.print();
  frame.src = addressOf("page", page);
  document.body.append(frame);
}
