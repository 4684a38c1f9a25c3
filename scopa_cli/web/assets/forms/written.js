// Text to paste, or a file to open.

/** @import { Hands } from "../drawing.js" */
import { all } from "../dom.js";
import { chosenFile } from "../files.js";
import { warn } from "../notices.js";
import { config, say } from "../preferences.js";

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 * @param {Hands} hands
 */
export function wireWritten(form, text, { hand, remember }) {
  const job = form.dataset.job ?? "";
  const box = /** @type {HTMLTextAreaElement} */ (all("textarea", form)[0]);
  const opener = /** @type {HTMLInputElement} */ (all("input", form)[0]);
  box.value = text;
  box.onchange = () => remember(box.value);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (box.value.length > config.mostWritten) warn(say("tooLarge"));
    else hand({ job, written: { text: box.value } });
  };
  opener.onchange = async () => {
    const written = await chosenFile(opener, config.mostWritten);
    if (written) hand({ job, written });
  };
  for (const excerpt of all(".excerpt")) {
    excerpt.classList.add("mendable");
    excerpt.onclick = () => selectLine(box, Number(excerpt.dataset.line));
  }
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} line Counted from 1.
 */
function selectLine(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
}
