// One socket to the server. Binary messages are a terminal's bytes, and the rest are JSON.

/** The server sends a probe every two seconds, so a link that is silent for this long is dead. */
const SILENCE_MS = 6000;
/** It sends nothing while a wrong code, or an old connection, is being waited out. */
const LOGIN_MS = 40000;

/**
 * @typedef {object} Listener
 * @property {(output: string) => void} output
 * @property {(controls: import("./controls.js").WantedControls) => void} controls
 * @property {(reason: string) => void} refused
 * @property {() => void} ended
 * @property {() => void} lost
 */

export class Connection {
  socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
  watchdog = 0;

  /**
   * @param {() => object} makeHello
   * @param {Listener} listener
   */
  constructor(makeHello, listener) {
    this.listener = listener;
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.sendJson({ hello: makeHello() });
      this.expectWithin(LOGIN_MS);
    };
    this.socket.onmessage = (event) => this.receive(event.data);
    this.socket.onclose = () => this.giveUp();
    this.expectWithin(SILENCE_MS);
  }

  /**
   * @param {string} bytes
   * @returns {void}
   */
  sendBytes(bytes) {
    this.send(new TextEncoder().encode(bytes));
  }

  /**
   * @param {object | string} message
   * @returns {void}
   */
  sendJson(message) {
    this.send(JSON.stringify(message));
  }

  /**
   * @param {string | Uint8Array<ArrayBuffer>} data
   * @returns {void}
   */
  send(data) {
    if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(data);
    }
  }

  /**
   * @param {string | ArrayBuffer} data
   * @returns {void}
   */
  receive(data) {
    this.expectWithin(SILENCE_MS);
    if (typeof data !== "string") {
      return this.listener.output(new TextDecoder().decode(data));
    }

    const message = JSON.parse(data);
    switch (message.type) {
      case "probe":
        // A hidden tab gives way to a new one, which then has the guest's name and seat.
        return document.hidden ? undefined : this.sendJson("here");
      case "controls":
        return this.listener.controls(message);
      case "refused":
        this.close();
        return this.listener.refused(message.reason);
      case "ended":
        this.close();
        return this.listener.ended();
    }
  }

  /**
   * @param {number} milliseconds
   * @returns {void}
   */
  expectWithin(milliseconds) {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.giveUp(), milliseconds);
  }

  /** @returns {void} */
  giveUp() {
    this.close();
    this.listener.lost();
  }

  /** @returns {void} */
  close() {
    clearTimeout(this.watchdog);
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }
}
