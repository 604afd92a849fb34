// The page at a computer's size, with keys and a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertSameAsEmulator } from "./emulator.js";
import { COMPUTER, PageGuest, SshGuest, setUp, until } from "./support.js";

test("a page and an SSH guest play in one room, and the page shows what a terminal would", async (t) => {
  const { server, browser } = await setUp(t);
  const bo = new SshGuest(server, "bo");
  const mei = await PageGuest.join(browser, server.link, "小梅", { ...COMPUTER, deviceScaleFactor: 1.25 });
  await mei.expect("Here now: 2");
  await assertSameAsEmulator(mei);

  bo.type("\r");
  await mei.click("Room 1");
  await bo.expect("小梅");
  await mei.expect("1:56");
  for (const key of ["ArrowUp", "a", "ArrowDown", "d"]) {
    await mei.page.keyboard.press(key);
    await assertSameAsEmulator(mei);
  }
  await mei.page.keyboard.press("Escape");
  await mei.expect("Quick match");
});

test("in Chinese, the page's own words and every screen are right", async (t) => {
  const { server, browser } = await setUp(t);
  const mei = await PageGuest.open(await browser.newContext({ ...COMPUTER, locale: "zh-CN" }), server.link);
  await mei.page.getByLabel("你的名字").fill("<b>Ame\u0301lie</b>");
  await mei.page.getByRole("button", { name: "开始玩" }).click();
  await mei.expect("欢迎，b_Amélie_b");

  for (const [row, shows] of [["设置", "语言"], ["快速对战", "1:5"]]) {
    await assertSameAsEmulator(mei);
    await mei.click(row);
    await mei.expect(shows);
    await assertSameAsEmulator(mei);
    await mei.page.keyboard.press("Escape");
  }
});

test("it follows the window, and loads nothing but itself", async (t) => {
  const { server, browser } = await setUp(t);
  const context = await browser.newContext(COMPUTER);
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const mei = await PageGuest.open(context, server.link);
  await mei.giveName("mei");
  await mei.expect("Quick match");
  assert.equal((await mei.lines()).length, 45);

  await mei.page.setViewportSize({ width: 800, height: 480 });
  await until(async () => (await mei.lines()).length === 24, () => "it kept its size");
  await mei.click("Settings");
  await mei.expect("Language");
  assert.deepEqual(asked.map((url) => url.split("#")[0]), [server.link.split("#")[0]]);
  assert.deepEqual(await context.cookies(), []);
});

test("a key that is held is let go when it comes up", async (t) => {
  const { server, browser } = await setUp(t);
  const mei = await PageGuest.join(browser, server.link, "mei", COMPUTER);
  await mei.click("Play alone");
  await mei.click("Custom game");
  await mei.click("Boost");
  await mei.press(() => mei.click("▸ Boost"));
  await mei.page.keyboard.press("Enter");
  await mei.expect("Press a direction key");

  await mei.page.keyboard.press("ArrowRight");
  await mei.page.keyboard.down("b");
  await mei.expect("13.3/s");
  await mei.page.keyboard.up("b");
  await mei.expect("6.7/s");
});

test("a reload, a lost link and a hidden tab each give the seat back", async (t) => {
  const { server, browser } = await setUp(t);
  const bo = new SshGuest(server, "bo");
  const mei = await PageGuest.join(browser, server.link, "mei", COMPUTER);
  await mei.expect("Here now: 2");
  bo.type("\r");
  await mei.click("Room 1");
  await mei.expect("1:58");

  await mei.page.reload();
  await mei.expect("You are snake");

  await mei.page.evaluate(() => globalThis.recorded.socket.close());
  await until(() => server.log.match(/arrived mei/g).length === 3, () => server.log);
  await mei.page.locator("#notice").waitFor({ state: "hidden" });
  await mei.expect("You are snake");

  await mei.setHidden(true);
  await bo.expect("mei (b");
  await mei.setHidden(false);
  await until(async () => !(await bo.lines()).join().includes("mei (b"), () => "the bot kept it");
});

test("a frozen link says so, and a hidden tab gives way to a new one", async (t) => {
  const { server, browser } = await setUp(t);
  const first = await PageGuest.join(browser, server.link, "mei", COMPUTER);
  await first.expect("Quick match");

  server.process.kill("SIGSTOP");
  await first.expectNotice("The connection is lost");
  server.process.kill("SIGCONT");
  await first.page.locator("#notice").waitFor({ state: "hidden" });

  await first.setHidden(true);
  const second = await PageGuest.open(first.page.context(), server.link);
  await second.expect("Welcome, mei. The server will remember");
  await first.expectNotice("a new one has taken its place");
});

test("each refusal is a sentence, with the field that mends it", async (t) => {
  const { server, browser } = await setUp(t);
  const [address, code] = server.link.split("#");
  await new SshGuest(server, "bo").expect("Quick match");

  const guest = await PageGuest.join(browser, address, "bo", COMPUTER);
  await guest.expectNotice("has no invitation code");
  await guest.page.getByLabel("Invitation code").fill(code);
  await guest.page.keyboard.press("Enter");
  await guest.expectNotice("another guest's");
  await guest.giveName("mei");
  await guest.expect("Welcome, mei");

  server.command("put-out", "mei");
  await guest.expectNotice("The host has put you out");
  await guest.page.getByRole("button", { name: "Join again" }).click();
  await until(() => server.log.includes("put this key out"), () => server.log);
});
