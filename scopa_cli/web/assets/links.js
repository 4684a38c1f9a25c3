// Sends what is on the screen as a link. web/links.py makes its fragment, and reads it.

/** @import { Screen } from "./types.js" */
import { showDialog } from "./dialogs.js";
import { all, button, element } from "./dom.js";
import { say } from "./preferences.js";

// Some chats cut a message at 4,096 characters.
const LONGEST = 4000;
const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;
const THIS_NETWORK = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/;

/** The fragment of the link by which the page was opened, if it was. */
export const linkOpened = () => (/^#v\d/.test(location.hash) ? location.hash.slice(1) : undefined);

/** @param {string | undefined} fragment */
export const addressWith = (fragment) => location.href.split("#")[0] + (fragment ? `#${fragment}` : "");

/**
 * @param {Screen} screen
 * @param {() => void} saveInstead
 */
export function sendLink(screen, saveInstead) {
  const url = screen.link && addressWith(atPlaceInView(screen.link));
  if (THIS_COMPUTER.test(location.hostname)) offerFile("linkLocal", saveInstead);
  else if (!url || url.length > LONGEST) offerFile("linkUnfit", saveInstead);
  else offerLink(url);
}

/**
 * A replay is sent at the play that is showing.
 * @param {string} fragment
 */
function atPlaceInView(fragment) {
  const frame = /** @type {HTMLIFrameElement | undefined} */ (all("#screen iframe")[0]);
  const place = frame?.contentWindow?.location.hash.match(/^#(deal-[a-z\d-]+)$/)?.[1];
  const [version, view, ...rest] = fragment.split("/");
  return [version, place ?? view, ...rest].join("/");
}

/**
 * @param {string} reason
 * @param {() => void} save
 */
function offerFile(reason, save) {
  const saveAndClose = () => {
    save();
    dialog.close();
  };
  const download = button("main", saveAndClose, say("download"));
  const dialog = showDialog(say("sendLink"), [element("p", "", say(reason))], [download]);
}

/** @param {string} url */
function offerLink(url) {
  const box = Object.assign(document.createElement("textarea"), {
    value: url,
    readOnly: true,
    rows: 3,
    ariaLabel: say("sendLink"),
  });
  const copyIt = () => {
    box.select();
    box.setSelectionRange(0, url.length);
    // The newer clipboard needs https, which a club's own network does not have.
    if (document.execCommand("copy")) copy.textContent = say("copied");
  };
  const copy = button("", copyIt, say("copy"));
  // It is refused only when the player thinks better of it.
  const share = button("main", () => navigator.share({ url }).catch(() => {}), say("share"));
  const remarks = ["linkHolds", ...(THIS_NETWORK.test(location.hostname) ? ["linkNearby"] : [])];
  const said = remarks.map((key) => element("p", "", say(key)));
  showDialog(say("sendLink"), [...said, box], "share" in navigator ? [copy, share] : [copy]);
}
