// Blocks, lines and Braille as rectangles. A font's own leave seams between the cells.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box In parts of a cell. */

/** Each has the quarters that its index has bits for: 1 and 2 above, and 4 and 8 below. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const LOWER_EIGHTHS = " ▁▂▃▄▅▆▇";
/** The column and the row of each dot of Braille, from its lowest bit. */
const BRAILLE_DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];
const FIRST_BRAILLE = 0x2800;

/** The ways in which a line leaves the middle of its cell, and the characters that have them. */
const ARMS = {
  left: "─━═╮┓╗╯┛╝┬┴",
  right: "─━═╭┏╔╰┗╚┬┴",
  up: "│┃║╰┗╚╯┛╝┴",
  down: "│┃║╭┏╔╮┓╗┬",
};
const HEAVY_LINES = "━┃┏┓┗┛═║╔╗╚╝";
/** Half of a light line's thickness, as a part of a cell's width. */
const HALF_LINE = 1 / 16;

/** @type {Record<string, number>} */
export const SHADES = { "░": 0.25, "▒": 0.5, "▓": 0.75 };

/**
 * @param {string} character
 * @returns {Box[]} None if it is for the font to draw.
 */
export function boxesOf(character) {
  if (character in SHADES) {
    return [[0, 0, 1, 1]];
  }
  if (QUADRANTS.includes(character)) {
    return quadrantBoxes(QUADRANTS.indexOf(character));
  }
  if (LOWER_EIGHTHS.includes(character)) {
    return [[0, 1 - LOWER_EIGHTHS.indexOf(character) / 8, 1, 1]];
  }

  const dots = character.charCodeAt(0) - FIRST_BRAILLE;
  return dots >= 0 && dots < 256 ? brailleBoxes(dots) : lineBoxes(character);
}

/**
 * @param {number} bits
 * @returns {Box[]}
 */
function quadrantBoxes(bits) {
  const corners = [[0, 0], [0.5, 0], [0, 0.5], [0.5, 0.5]];
  const filled = corners.filter((_, index) => bits & (1 << index));
  return filled.map(([x, y]) => [x, y, x + 0.5, y + 0.5]);
}

/**
 * @param {number} bits
 * @returns {Box[]}
 */
function brailleBoxes(bits) {
  const raised = BRAILLE_DOTS.filter((_, index) => bits & (1 << index));
  return raised.map(([x, y]) => [(x + 0.2) / 2, (y + 0.2) / 4, (x + 0.8) / 2, (y + 0.8) / 4]);
}

/**
 * @param {string} character
 * @returns {Box[]}
 */
function lineBoxes(character) {
  const halfWidth = HEAVY_LINES.includes(character) ? 2 * HALF_LINE : HALF_LINE;
  const left = 0.5 - halfWidth;
  const right = 0.5 + halfWidth;
  const top = 0.5 - halfWidth / 2;
  const bottom = 0.5 + halfWidth / 2;

  /** @type {[string, Box][]} */
  const parts = [
    [ARMS.left, [0, top, right, bottom]],
    [ARMS.right, [left, top, 1, bottom]],
    [ARMS.up, [left, 0, right, bottom]],
    [ARMS.down, [left, top, right, 1]],
    ["╌", [0.2, top, 0.8, bottom]],
    ["╎", [left, 0.1, right, 0.4]],
    ["╎", [left, 0.6, right, 0.9]],
  ];
  return parts.filter(([owners]) => owners.includes(character)).map(([, box]) => box);
}
