// Dates, where the player is.

/**
 * Such as `2027-01-02`.
 * @param {number} time
 */
export function dayOf(time) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/**
 * A way to say when a game was played. It adds the hour of the last change, if that was on the day.
 * @param {string} locale
 * @returns {(game: import("./types.js").Game) => string}
 */
export function whenPlayedIn(locale) {
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const moment = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return ({ date, edited }) => {
    if (!date || date === dayOf(edited)) return moment.format(edited);
    // A note's date is free text.
    const noon = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(`${date}T12:00`) : NaN;
    return Number.isNaN(noon) ? date : day.format(noon);
  };
}
