/** Why there is no screen. Its message is the key of the words for it, unless `isWorded`. */
export class Trouble extends Error {
  /**
   * @param {string} message
   * @param {boolean} isWorded
   */
  constructor(message, isWorded = false) {
    super(message);
    this.isWorded = isWorded;
  }
}
