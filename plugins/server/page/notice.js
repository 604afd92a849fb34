// What covers the game when there is none: a sentence, and perhaps a form to join by.

import { element } from "./dom.js";
import { say } from "./words.js";

/** @typedef {"nothing" | "name" | "code" | "to-join-again"} Asking */

export class Notice {
  cover = element("#notice", HTMLDivElement);
  name = element("#name", HTMLInputElement);
  code = element("#code", HTMLInputElement);
  button = element("#join", HTMLButtonElement);

  /** @param {() => void} join */
  constructor(join) {
    element("#joining", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      join();
    });
  }

  /**
   * @param {string} sentence
   * @param {Asking} asking
   * @returns {void}
   */
  show(sentence, asking) {
    this.cover.hidden = false;
    element("#sentence", HTMLParagraphElement).textContent = sentence;
    this.button.hidden = asking === "nothing";
    this.button.textContent = say(asking === "to-join-again" ? "join-again" : "join");

    for (const field of [this.name, this.code]) {
      field.disabled = field.id !== asking;
      element(`#${field.id}-row`, HTMLLabelElement).hidden = field.disabled;
    }
    const fields = [this.name, this.code].filter((field) => !field.disabled);
    (fields[0] ?? this.button).focus();
  }

  /** @returns {boolean} */
  isShown() {
    return !this.cover.hidden;
  }

  /** @returns {void} */
  hide() {
    this.cover.hidden = true;
  }
}
