// What the page asks of the phone. Each may be refused, and the page then does without.

let hasAsked = false;

/** Otherwise a browser that is short of room may clear the games. */
export function askForLastingStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let settled = Promise.resolve();

/**
 * A browser lets go of the lock when the page is hidden, so this is called on its return too.
 * @param {boolean} wanted
 */
export function keepAwake(wanted = isWanted) {
  isWanted = wanted;
  // One change at a time, or a lock that is still on its way would never be let go.
  settled = settled.then(lockAsWanted).catch(() => {});
}

async function lockAsWanted() {
  const isHeld = lock?.released === false;
  if (isHeld && !isWanted) await lock?.release();
  if (!isHeld && isWanted) lock = await navigator.wakeLock?.request("screen");
}

/** The style sheets need it. Without it the page works, but is badly laid out. */
export const canLayOut = () => CSS.supports("selector(:has(a))");

export const canRunReferee = () => "WebAssembly" in window && "DecompressionStream" in window;
