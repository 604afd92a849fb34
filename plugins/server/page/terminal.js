// Does what the game's bytes say. It knows only the sequences that the game writes, and the server
// never splits one across two messages.

import { PLAIN_PEN, Screen } from "./screen.js";

/** A control sequence with its prefix, numbers and letter; a title; a short escape; a character. */
// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([?<>]?)([\d;]*)"?([a-zA-Z])|\x1b\].*?\x07|\x1b.|./gsu;
const ALTERNATE_SCREEN = 1049;

export class Terminal {
  screen = new Screen();
  /** Whether the game has the screen. What it writes before and after that is its last words. */
  isInGame = false;
  lastWords = "";
  wantsReleases = false;
  /** The times that the game has asked whether its frames have been shown. */
  unansweredPings = 0;
  hasRung = false;

  /**
   * @param {string} output
   * @returns {void}
   */
  write(output) {
    for (const [token, prefix, numbers, letter] of output.matchAll(TOKEN)) {
      if (letter) {
        this.obey(prefix + letter, numbers.split(";").map(Number));
      } else if (this.isInGame) {
        this.type(token);
      } else {
        this.lastWords += token;
      }
    }
  }

  /**
   * @param {string} token
   * @returns {void}
   */
  type(token) {
    const { screen } = this;
    if (token === "\n") {
      screen.moveTo(screen.x, screen.y + 1);
    } else if (token === "\x1bM") {
      screen.moveTo(screen.x, screen.y - 1);
    } else if (token === "\b") {
      screen.moveTo(screen.x - 1, screen.y);
    } else if (token === "\x07") {
      this.hasRung = true;
    } else if (token >= " ") {
      screen.print(token);
    }
  }

  /**
   * @param {string} command
   * @param {number[]} numbers
   * @returns {void}
   */
  obey(command, numbers) {
    const { screen } = this;
    const [first, second, third] = numbers;
    const distance = first || 1;
    switch (command) {
      case "A":
        return screen.moveTo(screen.x, screen.y - distance);
      case "B":
        return screen.moveTo(screen.x, screen.y + distance);
      case "C":
        return screen.moveTo(screen.x + distance, screen.y);
      case "D":
        return screen.moveTo(screen.x - distance, screen.y);
      case "H":
        return screen.moveTo(second - 1, first - 1);
      case "J":
        return screen.clear();
      case "m":
        screen.pen = changePen(screen.pen, numbers);
        return;
      case "t":
        return first === 8 ? screen.resize(third, second) : undefined;
      case "c":
        this.unansweredPings += 1;
        return;
      case ">u":
      case "<u":
        this.wantsReleases = command === ">u";
        return;
      case "?h":
      case "?l":
        if (first === ALTERNATE_SCREEN) {
          this.isInGame = command === "?h";
        }
    }
  }
}

/**
 * Select Graphic Rendition.
 * @param {import("./screen.js").Pen} before
 * @param {number[]} codes
 * @returns {import("./screen.js").Pen}
 */
function changePen(before, codes) {
  let pen = { ...before };
  while (codes.length > 0) {
    const [code] = codes.splice(0, 1);
    if (code === 0) {
      pen = { ...PLAIN_PEN };
    } else if (code === 1) {
      pen.isBold = true;
    } else if (code === 7) {
      pen.isReversed = true;
    } else {
      const tens = code - (code % 10);
      const part = tens === 30 || tens === 90 ? "foreground" : "background";
      pen[part] = takeColour(code, codes);
    }
  }
  return pen;
}

/**
 * @param {number} code From 30 or 40 for the dark colours, and from 90 or 100 for the bright.
 * @param {number[]} rest It takes `5;INDEX` from here, after 38 or 48.
 * @returns {number | null}
 */
function takeColour(code, rest) {
  const digit = code % 10;
  if (digit === 9) {
    return null;
  }
  if (digit === 8) {
    return rest.splice(0, 2)[1];
  }
  return code >= 90 ? digit + 8 : digit;
}
