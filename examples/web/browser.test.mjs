// Plays both games in headless Chromium, by keyboard, at a phone's width.
// Set CHROMIUM if the browser is not `chromium` on the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const server = spawn(`${import.meta.dirname}/serve`, ["0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const [banner] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
const address =
  `${banner}`.match(/http:[^)]+/)?.[0] ?? assert.fail("`serve` failed; run it to see why");
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
});
after(() => browser.close().then(() => server.kill()));

async function open(id) {
  const page = await browser.newPage({ viewport: { width: 340, height: 700 } });
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(`${address}web/`);
  await page.locator("#losing", { hasText: "265" }).waitFor();
  const section = page.locator(id);
  const status = () => section.getByRole("status").filter({ hasNotText: "My move…" }).innerText();
  const press = (name) => section.getByRole("button", { name, exact: true }).press("Enter");
  return { page, section, status, press };
}

for (const id of ["#modulo", "#moore"]) {
  test(`${id}: following the hints wins a full game`, async () => {
    const { page, status, press } = await open(id);
    while ((await status()) !== "You win!") {
      await press("Hint");
      assert.match(await status(), /You can win/);
      await press("Play");
    }
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 340);
  });
}

test("an illegal modulus is explained, a bad one loses, and undo takes it back", async () => {
  const { section, status, press } = await open("#modulo");
  const field = section.getByRole("spinbutton");
  for (const [modulus, outcome] of [
    ["999", /must be from 1 to/],
    ["1", /I win/],
  ]) {
    await field.fill(modulus);
    await field.press("Enter");
    assert.match(await status(), outcome);
  }
  await press("Undo");
  assert.match(await status(), /Your move/);
});

test("the bit columns follow the arrow keys, and too many heaps are refused", async () => {
  const { section, status, press } = await open("#moore");
  await press("Play");
  assert.match(await status(), /at least one stone/);
  const sliders = await section.getByRole("slider").all();
  const before = await section.locator("tfoot").innerText();
  await sliders[0].press("ArrowLeft");
  assert.notEqual(await section.locator("tfoot").innerText(), before);
  for (const slider of sliders) await slider.press("Home");
  assert.deepEqual(await section.locator("tfoot td").allInnerTexts(), ["0", "0", "0", "0"]);
  await press("Play");
  assert.match(await status(), /at most 2 of the heaps/);
});

test("the switches explore the table", async () => {
  const { page, status, press } = await open("#table");
  assert.match(await status(), /\{12, 24\} loses.*choose 5, and lasts 3/);
  await press("36");
  assert.match(await status(), /\{12, 24, 36\} wins in 4 moves. Choose 36/);
  await press("Play this board");
  assert.deepEqual(
    await page.getByLabel("The board", { exact: true }).locator("li").allInnerTexts(),
    ["12", "24", "36"],
  );
});
