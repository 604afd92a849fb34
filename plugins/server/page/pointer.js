// The mouse and fingers. A swipe is an arrow key, and a click or a tap is a terminal's mouse report.

/** How far a finger moves for each turn, and for each row of a menu, in CSS pixels. */
const TURN_DISTANCE = 18;
const SCROLL_DISTANCE = 36;
/** A swipe must be this much longer one way than the other, or it could be either. */
const CLEAR_RATIO = 1.3;
/** The wheel's travel for each row of a menu. */
const WHEEL_DISTANCE = 50;

/** The numbers of the mouse's buttons in a report. */
const LEFT_BUTTON = 0;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;

/**
 * @typedef {object} Finger
 * @property {PointerEvent} from Where it came down, or last counted as a swipe.
 * @property {string | null} lastKey The arrow that it last stood for.
 */

export class Pointer {
  /** Whether swipes steer a round. Otherwise they scroll. */
  isSteering = false;
  /** @type {Map<number, Finger>} */
  fingers = new Map();
  wheelTravel = 0;

  /**
   * @param {import("./display.js").Display} display
   * @param {import("./keys.js").Keys} keys
   * @param {boolean} isTouch
   */
  constructor(display, keys, isTouch) {
    this.display = display;
    this.keys = keys;
    this.isTouch = isTouch;
  }

  /** @returns {void} */
  listen() {
    const { canvas } = this.display;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse") {
        this.fingers.set(event.pointerId, { from: event, lastKey: null });
      } else if (event.button === LEFT_BUTTON) {
        this.report(LEFT_BUTTON, event);
      }
    });
    canvas.addEventListener("pointermove", (event) => this.follow(event));
    canvas.addEventListener("pointerup", (event) => {
      const finger = this.fingers.get(event.pointerId);
      this.fingers.delete(event.pointerId);
      if (finger && finger.lastKey === null && isTap(finger.from, event)) {
        this.report(LEFT_BUTTON, finger.from);
      }
    });
    canvas.addEventListener("pointercancel", (event) => this.fingers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => this.turnWheel(event), { passive: true });
    // Safari zooms on a double tap whatever the style says.
    canvas.addEventListener("touchend", (event) => event.preventDefault());
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  follow(event) {
    const finger = this.fingers.get(event.pointerId);
    const enough = this.isSteering ? TURN_DISTANCE : SCROLL_DISTANCE;
    if (!finger || distance(finger.from, event) < enough) {
      return;
    }

    // A list follows the finger, so its cursor goes the other way.
    const sign = this.isSteering ? 1 : -1;
    const right = event.clientX - finger.from.clientX;
    const down = event.clientY - finger.from.clientY;
    const key = arrowFor(sign * right, sign * down);
    if (key === null) {
      return;
    }

    // Only a list goes on moving as the finger does.
    const isScrolling = !this.isSteering && (key === "ArrowUp" || key === "ArrowDown");
    if (key !== finger.lastKey || isScrolling) {
      this.keys.tap(key);
    }
    finger.from = event;
    finger.lastKey = key;
  }

  /**
   * @param {WheelEvent} event
   * @returns {void}
   */
  turnWheel(event) {
    // With Ctrl, it zooms.
    this.wheelTravel += event.ctrlKey ? 0 : event.deltaY;
    if (Math.abs(this.wheelTravel) >= WHEEL_DISTANCE) {
      this.report(this.wheelTravel < 0 ? WHEEL_UP : WHEEL_DOWN, event);
      this.wheelTravel = 0;
    }
  }

  /**
   * @param {number} button
   * @param {MouseEvent} event
   * @returns {void}
   */
  report(button, event) {
    const { x, y } = this.display.locate(event);
    // A menu's item has its own row and the blank one below. A finger aims at the words.
    const row = Math.floor(this.isTouch ? y + 0.5 : y);
    if (x >= 0 && row >= 0) {
      const place = `\x1b[<${button};${Math.floor(x) + 1};${row + 1}`;
      this.keys.send(button === LEFT_BUTTON ? `${place}M${place}m` : `${place}M`);
    }
  }
}

/**
 * @param {PointerEvent} down
 * @param {PointerEvent} up
 * @returns {boolean}
 */
export function isTap(down, up) {
  return up.type === "pointerup" && distance(down, up) < TURN_DISTANCE;
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 * @returns {number}
 */
function distance(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

/**
 * @param {number} right
 * @param {number} down
 * @returns {string | null}
 */
function arrowFor(right, down) {
  if (Math.abs(right) > CLEAR_RATIO * Math.abs(down)) {
    return right > 0 ? "ArrowRight" : "ArrowLeft";
  }
  if (Math.abs(down) > CLEAR_RATIO * Math.abs(right)) {
    return down > 0 ? "ArrowDown" : "ArrowUp";
  }
  return null;
}
