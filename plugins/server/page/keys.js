// Keys as a terminal sends them, in the kitty keyboard protocol, which can say that one has come up.

/**
 * The number and the last character of each key's sequence, by its `KeyboardEvent.key`.
 * @type {Record<string, [number, string]>}
 */
const NAMED_KEYS = {
  ArrowUp: [1, "A"],
  ArrowDown: [1, "B"],
  ArrowRight: [1, "C"],
  ArrowLeft: [1, "D"],
  End: [1, "F"],
  Home: [1, "H"],
  Delete: [3, "~"],
  PageUp: [5, "~"],
  PageDown: [6, "~"],
  F1: [11, "~"],
  Tab: [9, "u"],
  Enter: [13, "u"],
  Escape: [27, "u"],
  Backspace: [127, "u"],
};
const LONGEST_PASTE = 500;

export class Keys {
  /**
   * What each key that is down stood for when it went down, by its place on the keyboard.
   * @type {Map<string, string>}
   */
  held = new Map();

  /**
   * @param {(bytes: string) => void} send
   * @param {() => boolean} wantsReleases
   */
  constructor(send, wantsReleases) {
    this.send = send;
    this.wantsReleases = wantsReleases;
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  press(key) {
    const named = NAMED_KEYS[key];
    this.send(named ? `\x1b[${named[0]};1${named[1]}` : key);
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  release(key) {
    const [number, ending] = NAMED_KEYS[key] ?? [key.codePointAt(0), "u"];
    if (this.wantsReleases()) {
      this.send(`\x1b[${number};1:3${ending}`);
    }
  }

  /**
   * @param {string} key
   * @returns {void}
   */
  tap(key) {
    this.press(key);
    this.release(key);
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  paste(text) {
    const plain = text.slice(0, LONGEST_PASTE).replace(/\p{Cc}/gu, "");
    this.send(`\x1b[200~${plain}\x1b[201~`);
  }

  /**
   * Lets go of every key, and tells the game, which pauses a round that it may pause.
   * @returns {void}
   */
  loseFocus() {
    this.held.forEach((key) => this.release(key));
    this.held.clear();
    this.send("\x1b[O");
  }

  /**
   * Takes the keyboard, but for the browser's own shortcuts.
   * @param {(event: Event) => boolean} isForGame
   * @returns {void}
   */
  listen(isForGame) {
    addEventListener("keydown", (event) => {
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      const isShortcut = hasModifier && !event.getModifierState("AltGraph");
      const isKnown = event.key in NAMED_KEYS || [...event.key].length === 1;
      if (isKnown && !isShortcut && isForGame(event)) {
        event.preventDefault();
        this.held.set(event.code, event.key);
        this.press(event.key);
      }
    });
    addEventListener("keyup", (event) => {
      const key = this.held.get(event.code);
      if (key) {
        this.held.delete(event.code);
        this.release(key);
      }
    });
    addEventListener("paste", (event) => {
      if (isForGame(event)) {
        this.paste(event.clipboardData?.getData("text") ?? "");
      }
    });
    addEventListener("blur", () => this.loseFocus());
  }
}
