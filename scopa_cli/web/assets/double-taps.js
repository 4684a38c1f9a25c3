// A double tap answers once. Its second half would land on a screen that nobody has seen yet.

// A little over the 400 ms that are promised, since a busy phone is late to hear a tap.
const SOON_MS = 450;
const NEAR_PX = 40;
// Here two taps are meant: the digits of 11, or a word to select.
const REPEATED = ".digit, .erase, input, textarea";

let last = { time: -Infinity, x: 0, y: 0, wasRepeated: false };

/** @param {MouseEvent} event */
export function dropSecondTap(event) {
  // A key or a screen reader has no place on the screen.
  if (!event.detail) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const isRepeated = Boolean(/** @type {Element} */ (event.target).closest(REPEATED));
  const isSecond = time - last.time <= SOON_MS && Math.hypot(x - last.x, y - last.y) <= NEAR_PX;
  if (isSecond && !(isRepeated && last.wasRepeated)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { time, x, y, wasRepeated: isRepeated };
  }
}
