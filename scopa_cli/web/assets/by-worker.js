// Carries a request to the worker in which an export runs the referee.

/** @import { Carrier, Engine } from "./types.js" */
import { canRunReferee } from "./device.js";
import { showWaiting } from "./notices.js";
import { Trouble } from "./trouble.js";

// A short request that is no longer wanted is left to finish, which is quicker than a new start.
const GRACE_MS = 300;

/** @type {Promise<Worker> | undefined} */
let started;
/** @type {Promise<unknown>} */
let idle = Promise.resolve();

/**
 * The worker, once it is ready. After a failure, the next call tries again.
 * @param {Engine} engine
 */
export function ready(engine) {
  started ??= launch(engine)
    .catch(async (error) => {
      const trouble = error instanceof Trouble ? error : new Trouble("cannotRun");
      const isUpdated = trouble.message === "cannotStart" && (await isGoneFromHost(engine));
      started = undefined;
      throw isUpdated ? new Trouble("updated") : trouble;
    })
    .finally(() => showWaiting({ loaded: undefined }));
  return started;
}

/**
 * Requests take their turns, so that stopping one never takes another with it.
 * @param {Engine} engine
 * @returns {Carrier}
 */
export const byWorker = (engine) => (body, onLine, signal) => {
  const turn = idle.then(async () => carry(await ready(engine), body, onLine, signal));
  idle = turn.catch(() => {});
  return turn;
};

/**
 * Python cannot be interrupted, so long work is stopped together with its worker.
 * @param {Worker} worker
 * @param {Parameters<Carrier>} request
 * @returns {Promise<void>}
 */
function carry(worker, ...[body, onLine, signal]) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    let isDone = false;
    const giveUp = () => {
      if (isDone) return;
      isDone = true;
      worker.terminate();
      started = undefined;
      reject(new Trouble("failed"));
    };
    signal.onabort = () => setTimeout(giveUp, GRACE_MS);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }) => {
      if (data.failed) giveUp();
      else if (data.line) onLine(JSON.parse(data.line));
      else {
        isDone = true;
        resolve();
      }
    };
    worker.postMessage({ body });
  });
}

/**
 * @param {Engine} engine
 * @returns {Promise<Worker>}
 */
async function launch(engine) {
  if (!canRunReferee()) throw new Trouble("cannotRun");
  showWaiting({ loaded: 0 });
  return new Promise((resolve, reject) => {
    const worker = new Worker(`${engine.app}/worker.js`, { type: "module" });
    // Once all has arrived, the connection is not to blame.
    let hasArrived = false;
    const fail = () => {
      worker.terminate();
      reject(new Trouble(hasArrived ? "cannotRun" : "cannotStart"));
    };
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data.failed) fail();
      else if (data.done) resolve(worker);
      else if (data.arrived) hasArrived = true;
      else showWaiting({ loaded: data.loaded });
    };
    worker.postMessage({ engine, site: document.baseURI });
  });
}

/**
 * Whether a later export has taken this one's place, and no copy of it was kept here.
 * @param {Engine} engine
 */
function isGoneFromHost(engine) {
  const asking = fetch(`${engine.app}/worker.js`, { cache: "no-store" });
  return asking.then((response) => response.status === 404, () => false);
}
