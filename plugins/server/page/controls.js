// The buttons and the text field that a phone has in place of keys. The game says which.

import { element } from "./dom.js";
import { isTap } from "./pointer.js";

/** @typedef {{ key: string, label: string, isHeld: boolean }} WantedButton */
/**
 * @typedef {object} WantedControls
 * @property {WantedButton[]} buttons
 * @property {boolean} isSteering
 * @property {boolean} takesText
 */

export class Controls {
  bar = element("#buttons", HTMLDivElement);
  form = element("#typing", HTMLFormElement);
  field = element("#text", HTMLInputElement);
  /** The characters that the game's box has from the field. It keeps them if it refuses them. */
  sentLength = 0;

  /** @param {import("./keys.js").Keys} keys */
  constructor(keys) {
    this.keys = keys;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.sendText();
    });
  }

  /**
   * @param {WantedControls} wanted
   * @returns {void}
   */
  show({ buttons, takesText }) {
    this.bar.replaceChildren(...buttons.map((button) => this.makeButton(button)));

    const isNewBox = takesText && this.form.hidden;
    this.form.hidden = !takesText;
    if (isNewBox) {
      this.field.value = "";
      this.sentLength = 0;
      this.field.focus();
    }
  }

  /**
   * @param {WantedButton} wanted
   * @returns {HTMLButtonElement}
   */
  makeButton({ key, label, isHeld }) {
    const button = document.createElement("button");
    button.textContent = label;
    button.classList.toggle("held", isHeld);

    // Chromium gives no click for a tap that comes soon after a swipe.
    button.addEventListener("pointerdown", (down) => {
      if (isHeld) {
        this.keys.press(key);
      }
      whenLifted(down, (up) => {
        if (isHeld) {
          this.keys.release(key);
        } else if (isTap(down, up)) {
          this.keys.tap(key);
        }
      });
    });
    return button;
  }

  /** @returns {void} */
  sendText() {
    this.keys.send("\x7f".repeat(this.sentLength));
    this.keys.paste(this.field.value);
    this.keys.tap("Enter");
    this.sentLength = this.field.value.length;
  }
}

/**
 * It listens to the window, since the button may be gone by then.
 * @param {PointerEvent} down
 * @param {(up: PointerEvent) => void} act
 * @returns {void}
 */
function whenLifted(down, act) {
  const listening = new AbortController();
  const check = (/** @type {PointerEvent} */ up) => {
    if (up.pointerId === down.pointerId) {
      listening.abort();
      act(up);
    }
  };
  addEventListener("pointerup", check, { signal: listening.signal });
  addEventListener("pointercancel", check, { signal: listening.signal });
}
