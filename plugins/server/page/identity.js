// What the browser keeps between visits: a name, and a secret that stands for an SSH key.
// A browser that allows no storage throws, and its guest is then a visitor.

const NAME_ITEM = "ecsnake-name";
const SECRET_ITEM = "ecsnake-secret";

/** @returns {string | null} The same 256 random bits at every visit. */
export function loadSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const secret = localStorage.getItem(SECRET_ITEM) ?? fresh;
    localStorage.setItem(SECRET_ITEM, secret);
    return secret;
  } catch {
    return null;
  }
}

/** @returns {string} Empty for a newcomer. */
export function loadName() {
  try {
    return localStorage.getItem(NAME_ITEM) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @returns {void}
 */
export function saveName(name) {
  try {
    localStorage.setItem(NAME_ITEM, name);
  } catch {
    // A visitor is asked again next time.
  }
}
