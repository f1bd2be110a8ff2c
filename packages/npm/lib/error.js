export class SkewlabError extends Error {
  name = "SkewlabError";

  /**
   * @param {string} message
   * @param {string} [file]
   * @param {number} [line]
   */
  constructor(message, file, line) {
    super(message);
    this.file = file;
    this.line = line;
  }
}
