// The buttons and the text field that a phone has in place of keys. The game says which.

import { element } from "./dom.js";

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
    if (isHeld) {
      button.className = "held";
      button.addEventListener("pointerdown", (event) => this.hold(key, event.pointerId));
    } else {
      button.addEventListener("click", () => this.keys.tap(key));
    }
    return button;
  }

  /**
   * The window is listened to, since the button may be gone by the time that the finger lifts.
   * @param {string} key
   * @param {number} finger
   * @returns {void}
   */
  hold(key, finger) {
    this.keys.press(key);

    const holding = new AbortController();
    const letGo = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId === finger) {
        this.keys.release(key);
        holding.abort();
      }
    };
    addEventListener("pointerup", letGo, { signal: holding.signal });
    addEventListener("pointercancel", letGo, { signal: holding.signal });
  }

  /** @returns {void} */
  sendText() {
    this.keys.send("\x7f".repeat(this.sentLength));
    this.keys.paste(this.field.value);
    this.keys.tap("Enter");
    this.sentLength = this.field.value.length;
  }
}
