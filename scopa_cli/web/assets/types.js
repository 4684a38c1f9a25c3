// The shapes of what the page, the referee and the browser's storage hand to each other.

/**
 * @typedef {{ pack: string, rules: string[] }} Table How the players play.
 * @typedef {{ name?: string, text?: string, base64?: string }} Written A file, or pasted text.
 * @typedef {{ players?: string, date?: string }} Occasion What a file is named by.
 * @typedef {{ finished?: string[], met?: string[], weak?: string[] }} Learnt Lessons, and drills.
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
 * @property {string} [link] The fragment of a link that was opened.
 * @property {Learnt} [learnt] As it was when a drill began, since its questions follow from it.
 * @property {string} [place] The step that a replay is at.
 * @property {string} [draft] What has been typed into the box for pasting.
 * @property {number} [depth] How many entries back the first screen is.
 */

/**
 * @typedef {{ answer?: string }} Move What a tap tells the referee. It may have other fields too.
 * @typedef {Visit & Move & { language: string, today?: string }} Asked
 */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {string} html Users' text is escaped in it already.
 * @property {Talk} [talk]
 * @property {Omit<Game, "job" | "updated" | "edited">} [kept]
 * @property {{ page?: string, game?: string, told?: string }} files `told` may have a deal that
 *   is only begun.
 * @property {boolean} [backUndoes]
 * @property {Occasion} [occasion]
 * @property {string} [link] The fragment of a link to it.
 * @property {Learnt} [learnt]
 * @property {Move} [goesOn] What to ask for next, with no tap.
 */

/**
 * A game in the browser's storage. Every later version must open it by `job` and `transcript`.
 * @typedef {object} Game
 * @property {string} job
 * @property {string} transcript
 * @property {string} title
 * @property {string} summary
 * @property {string} [file] What is downloaded, if that is not the transcript.
 * @property {string} [players]
 * @property {string} [date] When it was played, as its transcript says.
 * @property {boolean} [isUnderWay]
 * @property {number} updated When it was last tapped.
 * @property {number} edited When its transcript last changed.
 * @property {number[]} [saves] Each `edited` at which it went into a file. Of two copies of a
 *   game, they tell whether one has gone on from the other.
 * @property {Talk} [talk]
 */

/**
 * A game of a file. If it has no label there, `edited` is null and `id` follows from its text.
 * @typedef {object} Brought
 * @property {string} id
 * @property {string} digest Of its transcript.
 * @property {Omit<Game, "updated" | "edited"> & { edited: number | null, saves: number[] }} game
 *
 * @typedef {{ games: Brought[], damaged: number, html: string }} Restored `html` has the faults.
 */

/**
 * What a button does.
 * @typedef {object} Tap
 * @property {Move} [move]
 * @property {Visit} [go]
 * @property {boolean} [withWritten] It goes to another view of the same game or file.
 * @property {boolean} [instead] It takes this screen's place in the history.
 * @property {"back" | "home" | "menu" | "close" | "print" | "printPage" | "share" | "sendLink"
 *   | "saveAll" | "keepWritten"} [do]
 * @property {"page" | "game"} [download]
 * @property {Preferences} [set]
 */

/**
 * @typedef {{ language?: string, table?: Table, lineup?: number, names?: string[] }} Preferences
 * @typedef {{ least: number, most: number | null }} Limits
 * @typedef {{ progress?: number, screen?: Screen | Restored, problem?: string }} Line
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
 * @property {number} mostBytes Of a request.
 * @property {number} mostWritten Of a file or a text that is to be shown.
 * @property {Record<string, Record<string, string>>} words By language.
 * @property {Record<string, Record<string, string>>} homes By language and pack.
 */

export {};
