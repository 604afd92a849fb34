// The page at a phone's size, with fingers alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertSameAsEmulator } from "./emulator.js";
import { PHONE, PageGuest, SshGuest, setUp, until } from "./support.js";

const [UP, DOWN, RIGHT, LEFT] = ["A", "B", "C", "D"].map((letter) => `\x1b[1;1${letter}`);

async function arrowsTyped(guest) {
  const sequences = (await guest.typed()).split("\x1b").map((rest) => `\x1b${rest}`);
  return sequences.filter((sequence) => [UP, DOWN, RIGHT, LEFT].includes(sequence));
}

test("a phone joins an SSH guest's room, says a phrase, and steers without lifting its finger", async (t) => {
  const { server, browser } = await setUp(t);
  const bo = new SshGuest(server, "bo");
  await bo.expect("Quick match");
  bo.type("\x1b[B\r");
  await bo.expect("Open the room");
  bo.type("\r");

  const mei = await PageGuest.join(browser, server.link, "mei", PHONE);
  const { rowHeight } = await mei.find("Quick match");
  assert.ok(2 * rowHeight >= 38, `a menu's row is ${2 * rowHeight} pixels high`);
  await mei.tap("Room 1");
  await mei.tapButton("Well played");
  await Promise.all([bo, mei].map((guest) => guest.expect("mei: Well played")));

  bo.type("\r");
  await mei.expect("1:59");
  await mei.swipe([0, -25], [3, -25], [25, 2], [0, 25], [-25, 0]);
  assert.deepEqual(await arrowsTyped(mei), [UP, RIGHT, DOWN, LEFT]);
  await assertSameAsEmulator(mei);

  const view = await mei.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, globalThis.ecsnake.display.left]);
  assert.deepEqual(view, [0, 0, 1, 0]);
  assert.equal(await mei.page.evaluate(() => globalThis.ecsnake.screen().columns), 62);
});

test("playing alone has an upright board and a pause, and turning the phone loses nothing", async (t) => {
  const { server, browser } = await setUp(t);
  const mei = await PageGuest.join(browser, server.link, "mei", PHONE);
  await mei.tap("Play alone");
  await mei.tap("Classic");
  await mei.expect("Swipe to start");
  assert.deepEqual(await mei.lines().then((lines) => [lines[0].length, lines.length]), [40, 31]);

  await mei.swipe([0, 25]);
  await mei.tapButton("Pause");
  await mei.expect("Paused");
  await mei.page.setViewportSize({ width: 844, height: 340 });
  await until(async () => (await mei.lines())[0].length > 50, () => "it stayed upright");
  await mei.tapButton("Continue");
  await mei.expect("The snake hit a wall");
  await mei.tap("Main menu");
  await mei.expect("Campaign");
});

test("a list scrolls with the finger, and an action's button is held", async (t) => {
  const { server, browser } = await setUp(t);
  const mei = await PageGuest.join(browser, server.link, "mei", PHONE);
  await mei.tap("Play alone");
  await mei.tap("Custom game");
  await mei.scrollTo("Boost");
  await mei.tap("▸ Boost");
  await mei.scrollTo("Start");
  await mei.tap("Start");
  await mei.expect("Swipe to start");

  const button = await mei.page.getByRole("button", { name: "boost" }).boundingBox();
  await mei.touch("touchStart", [{ x: button.x + 9, y: button.y + 9 }]);
  await until(async () => (await mei.typed()).includes("b"), () => "it was not pressed");
  assert.ok(!(await mei.typed()).includes("98;1:3u"));
  await mei.touch("touchEnd", []);
  await until(async () => (await mei.typed()).includes("98;1:3u"), () => "it was not let go");
});

test("where a plugin's screen asks for text, a field takes it and replaces what was refused", async (t) => {
  const { server, browser } = await setUp(t);
  const mei = await PageGuest.join(browser, server.link, "mei", PHONE);
  await mei.tap("Scores");
  await mei.expect("No scores yet");
  await mei.page.getByRole("button", { name: "Back" }).waitFor();

  // No bundled screen asks a phone for text, so the page is told that one does.
  const controls = JSON.stringify({ type: "controls", buttons: [], isSteering: false, takesText: true });
  await mei.page.evaluate((data) => globalThis.recorded.socket.onmessage({ data }), controls);
  for (const name of ["bo", "小明"]) {
    await mei.page.fill("#text", name);
    await mei.tapButton("OK");
  }
  const [paste, enter] = [(text) => `\x1b[200~${text}\x1b[201~`, "\x1b[13;1u"];
  const isSent = async () => (await mei.typed()).includes(`${paste("bo")}${enter}\x7f\x7f${paste("小明")}${enter}`);
  await until(isSent, () => mei.typed());
});
