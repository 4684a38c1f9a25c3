// Carries a request to `scopa web`, and its lines back as they come.

/** @import { Carrier } from "./types.js" */
import { Trouble } from "./trouble.js";

/** @type {Record<number, string>} */
const REFUSALS = { 403: "unreachable", 413: "tooLarge", 503: "busy" };

/** @type {Carrier} */
export async function byServer(body, onLine, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("ask", { method: "POST", headers, body, signal });
    if (!response.ok || !response.body) throw new Trouble(REFUSALS[response.status] ?? "failed");
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = (unfinished + read.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) onLine(JSON.parse(line));
    }
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble("unreachable");
  }
}
