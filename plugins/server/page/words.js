// The page's own words, in the browser's language. The server takes them from its catalogue.

import { element } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
const catalogue = JSON.parse(element("#words", HTMLScriptElement).text);

/** @returns {string} The tag of the first of the browser's languages that the catalogue has. */
function chooseLanguage() {
  for (const wanted of navigator.languages) {
    const [language] = wanted.split("-");
    const tag = Object.keys(catalogue).find((known) => known.split("-")[0] === language);
    if (tag) {
      return tag;
    }
  }
  return "en";
}

/**
 * @param {string} key
 * @returns {string}
 */
export function say(key) {
  return catalogue[chooseLanguage()][key];
}

/** @returns {void} */
export function translatePage() {
  document.documentElement.lang = chooseLanguage();
  for (const part of document.querySelectorAll("[data-say]")) {
    part.textContent = say(part.getAttribute("data-say") ?? "");
  }
}
