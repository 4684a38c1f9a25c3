// The shapes of what the page, the referee and the browser's storage hand to each other.

/**
 * @typedef {{ pack: string, rules: string[] }} Table How the players play.
 * @typedef {{ name?: string, text?: string, base64?: string }} Written A file, or pasted text.
 * @typedef {object} Talk Where a dialogue is. Only the referee looks inside.
 */

/**
 * One entry of the browser's history: all that is needed to ask for its screen again.
 * @typedef {object} Visit
 * @property {string} job
 * @property {Table} [table]
 * @property {string} [topic]
 * @property {number} [seed]
 * @property {number} [number]
 * @property {Written} [written]
 * @property {Talk} [talk]
 * @property {string} [transcript] That which a game starts from.
 * @property {string} [game] The key of a kept game, which then has the talk.
 * @property {string} [draft] What has been typed into the box for pasting.
 * @property {number} [depth] How many entries back the first screen is.
 */

/**
 * @typedef {{ answer?: string }} Move What a tap tells the referee. It may have other fields too.
 * @typedef {Visit & Move & { language: string }} Asked
 */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} html Users' text is escaped in it already.
 * @property {Talk} [talk]
 * @property {{ transcript: string, title: string, summary: string, file?: string }} [kept]
 * @property {{ page?: string, game?: string, told?: string }} files `told` may have a deal that
 *   is only begun.
 * @property {boolean} [backUndoes]
 */

/**
 * A game in the browser's storage. Every later version must open it by `job` and `transcript`.
 * @typedef {object} Game
 * @property {string} job
 * @property {string} transcript
 * @property {string} title
 * @property {string} summary
 * @property {string} [file] What is downloaded, if that is not the transcript.
 * @property {number} updated
 * @property {Talk} [talk]
 */

/**
 * What a button does.
 * @typedef {object} Tap
 * @property {Move} [move]
 * @property {Visit} [go]
 * @property {boolean} [withWritten] It goes to another view of the same game or file.
 * @property {boolean} [instead] It takes this screen's place in the history.
 * @property {"back" | "home" | "menu" | "close" | "print" | "printPage" | "share"} [do]
 * @property {"page" | "game"} [download]
 * @property {Preferences} [set]
 */

/**
 * @typedef {{ language?: string, table?: Table, lineup?: number, names?: string[] }} Preferences
 * @typedef {{ least: number, most: number | null }} Limits
 * @typedef {{ progress?: number, screen?: Screen, problem?: string }} Line
 * @typedef {(line: Line) => void} Listener
 * @typedef {(body: string, onLine: Listener, stop: AbortSignal) => Promise<void>} Carrier
 */

/**
 * An export's two folders, and how many bytes its large files have.
 * @typedef {{ app: string, runtime: string, bytes: number }} Engine
 */

/**
 * @typedef {object} Config
 * @property {Engine | null} engine
 * @property {number} mostBytes
 * @property {Record<string, Record<string, string>>} words By language.
 * @property {Record<string, Record<string, string>>} homes By language and pack.
 */

export {};
