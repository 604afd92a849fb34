// A terminal's grid of characters, with its cursor and its pen.

/**
 * @typedef {object} Pen
 * @property {number | null} foreground An index into the palette, or null for the default.
 * @property {number | null} background
 * @property {boolean} isBold
 * @property {boolean} isReversed
 */
/**
 * @typedef {object} Cell
 * @property {string} text Empty in the second column of a wide character.
 * @property {Pen} pen
 */

/** @type {Pen} */
export const PLAIN_PEN = { foreground: null, background: null, isBold: false, isReversed: false };

// These need be exact only for the game's own text. After any other it places the cursor anew.
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const EAST_ASIAN = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]/u;
const WIDE_SYMBOL = /[\p{Emoji_Presentation}\u{20000}-\u{3ffff}]/u;

export class Screen {
  columns = 0;
  rows = 0;
  /** @type {Cell[][]} */
  cells = [];
  /** @type {Set<number>} */
  changedRows = new Set();
  x = 0;
  y = 0;
  pen = PLAIN_PEN;

  /**
   * @param {number} columns
   * @param {number} rows
   * @returns {void}
   */
  resize(columns, rows) {
    this.columns = columns;
    this.rows = rows;
    this.clear();
    this.moveTo(0, 0);
  }

  /** @returns {void} */
  clear() {
    const blank = { text: " ", pen: PLAIN_PEN };
    this.cells = Array.from({ length: this.rows }, () => Array(this.columns).fill(blank));
    this.changedRows = new Set(this.cells.keys());
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {void}
   */
  moveTo(x, y) {
    this.x = Math.max(0, Math.min(x, this.columns - 1));
    this.y = Math.max(0, Math.min(y, this.rows - 1));
  }

  /**
   * The game never relies on wrapping, so what passes the edge is dropped.
   * @param {string} character
   * @returns {void}
   */
  print(character) {
    const row = this.cells[this.y];
    this.changedRows.add(this.y);
    if (ZERO_WIDTH.test(character)) {
      const base = Math.max(0, this.x - (row[this.x - 1]?.text === "" ? 2 : 1));
      row[base] = { ...row[base], text: row[base].text + character };
      return;
    }

    const isWide = EAST_ASIAN.test(character) || WIDE_SYMBOL.test(character);
    const end = this.x + (isWide ? 2 : 1);
    if (end > this.columns) {
      return;
    }

    // Half of a wide character cannot stay.
    if (row[this.x].text === "") {
      row[this.x - 1] = { ...row[this.x - 1], text: " " };
    }
    if (row[end]?.text === "") {
      row[end] = { ...row[end], text: " " };
    }

    row[end - 1] = { text: "", pen: this.pen };
    row[this.x] = { text: character, pen: this.pen };
    this.x = end;
  }
}
