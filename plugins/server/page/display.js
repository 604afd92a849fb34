// Draws a screen on the canvas, as large as it fits. Every edge is on a whole pixel of the device.

import { element } from "./dom.js";
import { GROUND_COLOUR, TEXT_COLOUR, paletteColour } from "./palette.js";
import { SHADES, boxesOf } from "./shapes.js";

/** @typedef {{ columns: number, rows: number }} Grid */

const FONTS = 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';
/** A character of those fonts is 0.6 of their size wide. */
const FONT_SIZE_A_COLUMN = 1.62;
/** Asks for a symbol such as ▶ as text, where it might be an emoji. */
const AS_TEXT = "\ufe0e";
const MAY_BE_EMOJI = /^\p{Extended_Pictographic}$/u;

/** The windows that the game has its looks for, from the largest. */
const BEST_GRIDS = [[210, 63], [160, 45], [80, 24]];
/** The widths of a column, in CSS pixels. */
const NARROWEST_COLUMN = 7;
const WIDEST_TOUCH_COLUMN = 12;
const PHONE_COLUMNS = 40;
/** The server draws no more. */
const MOST_COLUMNS = 300;
const MOST_ROWS = 100;

export class Display {
  canvas = element("canvas", HTMLCanvasElement);
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** In the device's pixels, as are the margins. A row is twice as high. */
  columnWidth = 1;
  left = 0;
  top = 0;
  /** What those were worked out for. */
  fittedTo = "";

  /**
   * @param {boolean} isTouch
   * @returns {Grid} What to tell the game that its window is.
   */
  chooseGrid(isTouch) {
    const { width, height } = this.canvas.getBoundingClientRect();
    let column;
    if (isTouch) {
      column = Math.min(Math.min(innerWidth, innerHeight) / PHONE_COLUMNS, WIDEST_TOUCH_COLUMN);
    } else {
      const widths = BEST_GRIDS.map(([across, down]) => Math.min(width / across, height / down / 2));
      column = widths.find((fitting) => fitting >= NARROWEST_COLUMN) ?? NARROWEST_COLUMN;
    }

    // The quotient may fall a hair short of a whole number.
    const count = (/** @type {number} */ length) => Math.max(1, Math.floor(length / column + 0.01));
    return {
      columns: Math.min(count(width), MOST_COLUMNS),
      rows: Math.min(count(height / 2), MOST_ROWS),
    };
  }

  /**
   * @param {{ clientX: number, clientY: number }} point
   * @returns {{ x: number, y: number }} In columns and rows from the corner, with fractions.
   */
  locate({ clientX, clientY }) {
    const area = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - area.left) * devicePixelRatio - this.left) / this.columnWidth,
      y: ((clientY - area.top) * devicePixelRatio - this.top) / this.columnWidth / 2,
    };
  }

  /**
   * @param {import("./screen.js").Screen} screen
   * @returns {void}
   */
  draw(screen) {
    this.fit(screen);
    for (const y of screen.changedRows) {
      this.drawRow(screen.cells[y], y);
    }
    screen.changedRows.clear();

    // The margins take the theme's colour.
    const corner = screen.cells.at(-1)?.at(-1);
    document.documentElement.style.background = corner ? coloursOf(corner.pen).ground : "";
  }

  /**
   * @param {import("./screen.js").Screen} screen
   * @returns {void}
   */
  fit(screen) {
    const area = this.canvas.getBoundingClientRect();
    const width = Math.round(area.width * devicePixelRatio);
    const height = Math.round(area.height * devicePixelRatio);
    const wanted = [width, height, screen.columns, screen.rows].join();
    if (wanted === this.fittedTo) {
      return;
    }

    this.fittedTo = wanted;
    this.canvas.width = width;
    this.canvas.height = height;
    this.columnWidth = Math.min(width / screen.columns, height / screen.rows / 2);
    this.left = (width - this.columnWidth * screen.columns) / 2;
    this.top = (height - this.columnWidth * screen.rows * 2) / 2;
    screen.changedRows = new Set(screen.cells.keys());
  }

  /**
   * @param {import("./screen.js").Cell[]} row
   * @param {number} y
   * @returns {void}
   */
  drawRow(row, y) {
    const { context } = this;
    for (const [x, { pen }] of row.entries()) {
      context.fillStyle = coloursOf(pen).ground;
      context.fillRect(...this.toPixels(x, y, [0, 0, 1, 1]));
    }

    // A tall letter must leave nothing behind in the rows beside it.
    context.save();
    context.beginPath();
    context.rect(...this.toPixels(0, y, [0, 0, row.length, 1]));
    context.clip();
    for (const [x, cell] of row.entries()) {
      if (cell.text.trim() !== "") {
        this.drawCharacter(cell, x, y, row[x + 1]?.text === "" ? 2 : 1);
      }
    }
    context.restore();
  }

  /**
   * @param {import("./screen.js").Cell} cell
   * @param {number} x
   * @param {number} y
   * @param {number} columns
   * @returns {void}
   */
  drawCharacter({ text, pen }, x, y, columns) {
    const { context } = this;
    context.fillStyle = coloursOf(pen).ink;
    context.globalAlpha = SHADES[text] ?? 1;

    const boxes = boxesOf(text);
    for (const box of boxes) {
      context.fillRect(...this.toPixels(x, y, box));
    }
    if (boxes.length === 0) {
      const [left, top, width, height] = this.toPixels(x, y, [0, 0, columns, 1]);
      const size = this.columnWidth * FONT_SIZE_A_COLUMN;
      context.font = `${pen.isBold ? "bold " : ""}${size}px ${FONTS}`;
      context.textAlign = "center";
      const shown = MAY_BE_EMOJI.test(text) && columns === 1 ? text + AS_TEXT : text;
      context.fillText(shown, left + width / 2, top + Math.round(height * 0.77), width + 1);
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {import("./shapes.js").Box} box
   * @returns {[left: number, top: number, width: number, height: number]}
   */
  toPixels(x, y, [left, top, right, bottom]) {
    const rowHeight = 2 * this.columnWidth;
    const fromX = Math.round(this.left + (x + left) * this.columnWidth);
    const toX = Math.round(this.left + (x + right) * this.columnWidth);
    const fromY = Math.round(this.top + (y + top) * rowHeight);
    const toY = Math.round(this.top + (y + bottom) * rowHeight);
    return [fromX, fromY, Math.max(1, toX - fromX), Math.max(1, toY - fromY)];
  }
}

/**
 * @param {import("./screen.js").Pen} pen
 * @returns {{ ink: string, ground: string }}
 */
function coloursOf(pen) {
  const ink = pen.foreground === null ? TEXT_COLOUR : paletteColour(pen.foreground);
  const ground = pen.background === null ? GROUND_COLOUR : paletteColour(pen.background);
  return pen.isReversed ? { ink: ground, ground: ink } : { ink, ground };
}
