// Who is playing. The last names that were typed are offered again.

import { all, buttons } from "../dom.js";
import { prefer, preferences } from "../preferences.js";

/**
 * @param {HTMLFormElement} form
 * @param {object} _settings
 * @param {(text: string) => void} answer
 */
export function wireNames(form, _settings, answer) {
  const [keys, seatings] = [buttons(".lineup", form), all(".seats", form)];
  const fieldsIn = (/** @type {HTMLElement} */ part) =>
    /** @type {HTMLInputElement[]} */ (all("input", part));
  const names = preferences().names ?? [];
  let lineup = 0;

  /** @param {number} chosen */
  function choose(chosen) {
    lineup = chosen;
    keys.forEach((key, index) => {
      key.ariaPressed = String(index === lineup);
      seatings[index].hidden = index !== lineup;
    });
    fieldsIn(seatings[lineup]).forEach((field, index, fields) => {
      const [seat, next] = [Number(field.dataset.seat), fields[index + 1]];
      field.value = names[seat] ?? "";
      field.oninput = () => {
        names[seat] = field.value;
        prefer({ lineup, names });
      };
      // Enter would otherwise start the game after the first name.
      field.enterKeyHint = next ? "next" : "go";
      field.onkeydown = (event) => {
        if (event.key !== "Enter" || !next) return;
        event.preventDefault();
        next.focus();
      };
    });
  }

  keys.forEach((key, index) => (key.onclick = () => choose(index)));
  form.onsubmit = (event) => {
    event.preventDefault();
    prefer({ lineup, names });
    const sides = all(".partners", seatings[lineup]).map((side) =>
      fieldsIn(side).map((field) => field.value.trim() || field.placeholder),
    );
    answer(JSON.stringify(sides));
  };
  choose(Math.min(preferences().lineup ?? 0, keys.length - 1));
}

/**
 * @param {HTMLFormElement} form
 * @param {object} _settings
 * @param {(text: string) => void} answer
 */
export function wireName(form, _settings, answer) {
  form.onsubmit = (event) => {
    event.preventDefault();
    answer(/** @type {HTMLInputElement} */ (all("input", form)[0]).value);
  };
}
