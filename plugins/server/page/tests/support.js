// The real binary serving on loopback, and its guests: Chromium's pages, and OpenSSH.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import xterm from "@xterm/headless";
import { chromium } from "playwright-core";

const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../../target");
const BINARY = process.env.ECSNAKE_BINARY ?? join(TARGET, "debug/ecsnake");
const PATIENCE_MS = 30000;

export const COMPUTER = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** Returns the first thing that `look` gives which is true. */
export async function until(look, describe) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) {
      return found;
    }
    await sleep(20);
  }
  assert.fail(await describe());
}

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** A server and a browser, which end with the test. */
export async function setUp(test) {
  const server = await Server.start();
  test.after(() => server.stop());
  const browser = await launchChromium();
  test.after(() => browser.close());
  return { server, browser };
}

export class Server {
  static async start(...flags) {
    const server = new Server();
    server.folder = mkdtempSync(join(tmpdir(), "ecsnake-"));
    const addresses = ["--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"];
    server.process = spawn(BINARY, ["serve", ...addresses, "--folder", server.folder, ...flags]);
    server.log = "";
    server.process.stderr.on("data", (text) => (server.log += text));

    let welcome = "";
    createInterface(server.process.stdout).on("line", (line) => (welcome += `${line}\n`));
    await until(() => welcome.includes("Files:"), () => welcome + server.log);
    server.link = welcome.match(/Link: +(\S+)/)[1];
    server.sshPort = welcome.match(/ssh -p (\d+)/)[1];
    return server;
  }

  command(...words) {
    execFileSync(BINARY, ["serve", ...words, "--folder", this.folder]);
  }

  stop() {
    this.process.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

class Guest {
  async expect(text) {
    const shows = async () => (await this.lines()).some((line) => line.includes(text));
    await until(shows, async () => `no ${text} in\n${(await this.lines()).join("\n")}`);
  }
}

export class SshGuest extends Guest {
  constructor(server, name) {
    super();
    const askpass = join(server.folder, "askpass");
    writeFileSync(askpass, `#!/bin/sh\necho ${server.link.split("#")[1]}\n`, { mode: 0o700 });
    const env = { PATH: process.env.PATH, TERM: "xterm", SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: "force" };
    const options = ["PubkeyAuthentication=no", "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null"];
    const flags = ["-tt", "-F", "none", "-p", server.sshPort, ...options.map((option) => `-o${option}`)];

    this.process = spawn("ssh", [...flags, `${name}@127.0.0.1`], { env });
    this.emulator = new xterm.Terminal({ allowProposedApi: true });
    this.process.stdout.on("data", (bytes) => this.emulator.write(bytes));
    this.process.stdin.on("error", () => {});
    this.emulator.onData((answer) => this.type(answer));
  }

  type(keys) {
    this.process.stdin.write(keys);
  }

  async lines() {
    const { buffer, rows } = this.emulator;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y).translateToString());
  }
}

export class PageGuest extends Guest {
  /** Opens the link in a new browser profile, and gives a name. */
  static async join(browser, link, name, device) {
    const guest = await PageGuest.open(await browser.newContext(device), link);
    await guest.giveName(name);
    return guest;
  }

  static async open(context, link) {
    const guest = new PageGuest();
    guest.page = await context.newPage();
    guest.faults = [];
    guest.page.on("pageerror", (error) => guest.faults.push(error));
    await guest.page.addInitScript(recordSocket);
    await guest.page.goto(link);
    guest.devtools = await context.newCDPSession(guest.page);
    return guest;
  }

  async giveName(name) {
    await this.page.fill("#name", name);
    await this.page.press("#name", "Enter");
  }

  /** Does something, and waits for the screen to change. */
  async press(act) {
    const text = async () => (await this.lines()).join("\n");
    const before = await text();
    await act();
    await until(async () => (await text()) !== before, text);
  }

  lines() {
    assert.deepEqual(this.faults, []);
    return this.page.evaluate(() => globalThis.ecsnake.screen().cells.map((row) => row.map((cell) => cell.text).join("")));
  }

  /** All that the page has typed so far. */
  typed() {
    return this.page.evaluate(() => globalThis.recorded.typed);
  }

  async expectNotice(text) {
    await this.page.locator("#sentence", { hasText: text }).waitFor();
  }

  /** Where the first character of this text is drawn, in CSS pixels. */
  async find(text) {
    await this.expect(text);
    return this.page.evaluate(async (text) => {
      await new Promise(requestAnimationFrame);
      const { display, screen } = globalThis.ecsnake;
      const has = (cells) => cells.map((cell) => cell.text).join("").includes(text);
      const row = screen().cells.findIndex(has);
      const column = screen().cells[row].findLastIndex((_, x, cells) => has(cells.slice(x)));
      const [left, top, width, height] = display.toPixels(column, row, [0, 0, 1, 1]);
      const [x, y, rowHeight] = [left + width / 2, top + height / 2, height].map((length) => length / devicePixelRatio);
      return { x, y, rowHeight };
    }, text);
  }

  async click(text) {
    const { x, y } = await this.find(text);
    await this.page.mouse.click(x, y);
  }

  async tap(text) {
    const { x, y } = await this.find(text);
    await this.page.touchscreen.tap(x, y);
  }

  async tapButton(label) {
    await this.page.getByRole("button", { name: label }).tap();
  }

  /** Moves a finger by each of these steps in turn, without lifting it. */
  async swipe(...steps) {
    const finger = { x: 200, y: 200 };
    await this.touch("touchStart", [finger]);
    for (const [right, down] of steps) {
      finger.x += right;
      finger.y += down;
      await this.touch("touchMove", [finger]);
    }
    await this.touch("touchEnd", []);
  }

  /** Swipes up until a menu's cursor is on this row. */
  async scrollTo(row) {
    await this.expect("▸ ");
    const isThere = async () => (await this.lines()).join().includes(`▸ ${row}`);
    await until(async () => (await isThere()) || this.press(() => this.swipe([0, -40])), () => `no ${row}`);
  }

  touch(type, touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Chromium without a window never hides a tab, so the page is only told that it has. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/** Runs in the page before its own script, and notes what goes through its newest socket. */
function recordSocket() {
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      const recorded = { socket: this, output: [], typed: "" };
      globalThis.recorded = recorded;
      this.addEventListener("message", ({ data }) => {
        if (typeof data !== "string") {
          recorded.output.push(new TextDecoder().decode(data));
        }
      });
    }

    send(data) {
      if (typeof data === "string") {
        globalThis.recorded.hello ??= JSON.parse(data).hello;
      } else {
        globalThis.recorded.typed += new TextDecoder().decode(data);
      }
      super.send(data);
    }
  };
}
