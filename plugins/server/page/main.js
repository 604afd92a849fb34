// Joins the game, shows it, and joins again when the link is lost.

import { ringBell } from "./bell.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { element } from "./dom.js";
import { loadName, loadSecret, saveName } from "./identity.js";
import { Keys } from "./keys.js";
import { Notice } from "./notice.js";
import { Pointer } from "./pointer.js";
import { Terminal } from "./terminal.js";
import { say, translatePage } from "./words.js";

const PING_ANSWER = "\x1b[?62c";
/** The waits before each try to connect again, in milliseconds. The last is repeated. */
const RETRY_WAITS = [250, 1000, 2000, 4000];
/** @type {Record<string, import("./notice.js").Asking>} */
const REMEDIES = { "name-taken": "name", "no-code": "code", "wrong-code": "code" };

const isTouch = matchMedia("(pointer: coarse)").matches;
const display = new Display();
const notice = new Notice(join);
const keys = new Keys(sendInput, () => terminal.wantsReleases);
const pointer = new Pointer(display, keys, isTouch);
const controls = new Controls(keys);

let terminal = new Terminal();
/** @type {Connection | null} */
let connection = null;
let failedTries = 0;
let isDrawDue = false;
/** The window as the game was last told it. */
let toldGrid = { columns: 0, rows: 0 };

/** @returns {void} */
function join() {
  notice.show(say("connecting"), "nothing");
  connect();
}

/** @returns {void} */
function connect() {
  connection = new Connection(makeHello, {
    output: showOutput,
    controls: (wanted) => {
      controls.show(wanted);
      pointer.isSteering = wanted.isSteering;
    },
    refused: (reason) => notice.show(say(`refused-${reason}`), REMEDIES[reason] ?? "to-join-again"),
    ended: () => notice.show(terminal.lastWords.trim(), "to-join-again"),
    lost: () => {
      notice.show(say("lost"), "nothing");
      // A hidden tab gets no animation frames, so it waits until it is looked at.
      const wait = RETRY_WAITS[Math.min(failedTries, RETRY_WAITS.length - 1)];
      setTimeout(() => requestAnimationFrame(connect), wait);
      failedTries += 1;
    },
  });
}

/** @returns {object} */
function makeHello() {
  toldGrid = display.chooseGrid(isTouch);
  terminal = new Terminal();
  terminal.screen.resize(toldGrid.columns, toldGrid.rows);
  return {
    name: notice.name.value,
    code: notice.code.value,
    secret: loadSecret(),
    languages: navigator.languages,
    window: toldGrid,
    touch: isTouch,
  };
}

/**
 * @param {string} output
 * @returns {void}
 */
function showOutput(output) {
  const wasInGame = terminal.isInGame;
  terminal.write(output);
  if (terminal.isInGame && !wasInGame) {
    // The first output is the set-up, and a sample by which the game measures other terminals.
    terminal.screen.clear();
    failedTries = 0;
    saveName(notice.name.value);
    notice.hide();
    followWindow();
  }

  if (terminal.hasRung) {
    terminal.hasRung = false;
    ringBell();
  }
  answerPings();
  drawSoon();
}

/**
 * A hidden tab answers none. So the game sends it no more frames, and a bot steers.
 * @returns {void}
 */
function answerPings() {
  if (!document.hidden && terminal.unansweredPings > 0) {
    connection?.sendBytes(PING_ANSWER.repeat(terminal.unansweredPings));
    terminal.unansweredPings = 0;
  }
}

/**
 * @param {string} bytes
 * @returns {void}
 */
function sendInput(bytes) {
  if (terminal.isInGame) {
    connection?.sendBytes(bytes);
  }
}

/** @returns {void} */
function drawSoon() {
  if (!isDrawDue) {
    isDrawDue = true;
    requestAnimationFrame(() => {
      isDrawDue = false;
      display.draw(terminal.screen);
    });
  }
}

/** @returns {void} */
function followWindow() {
  const { columns, rows } = display.chooseGrid(isTouch);
  if (terminal.isInGame && (columns !== toldGrid.columns || rows !== toldGrid.rows)) {
    toldGrid = { columns, rows };
    terminal.screen.resize(columns, rows);
    connection?.sendJson({ window: toldGrid });
  }
  drawSoon();
}

translatePage();
element("nav", HTMLElement).hidden = !isTouch;
pointer.listen();
keys.listen((event) => !notice.isShown() && event.target !== controls.field);
addEventListener("resize", followWindow);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    keys.loseFocus();
  } else {
    answerPings();
  }
});
// The tests compare this with a terminal emulator's screen.
Object.assign(globalThis, { ecsnake: { display, screen: () => terminal.screen } });

notice.name.value = loadName();
notice.code.value = location.hash.slice(1);
if (notice.name.value) {
  join();
} else {
  notice.show("", "name");
}
