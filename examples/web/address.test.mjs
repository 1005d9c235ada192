// Links, reloads, and the browser's Back and Forward.
import assert from "node:assert/strict";
import { test } from "node:test";

import { address, controls, newTab, onScreen, open } from "./browser.mjs";

test("the address follows the game, and a reload keeps its moves", async (t) => {
  const { modulo, moore, hash, reload } = await open(t);
  const dealt = [await modulo.position(), await moore.position()];
  assert.equal(await hash(), `#modulo=${dealt[0]}&moore=${dealt[1]}&k=2`.replaceAll(" ", ","));
  await reload();
  assert.deepEqual([await modulo.position(), await moore.position()], dealt);

  await modulo.set("5 10");
  await moore.set("[3, 4, 5]");
  assert.equal(await hash(), "#moore=3,4,5&k=2&modulo=5,10");
  await moore.play(3, 3, 3);
  await modulo.play(1);
  assert.equal(await hash(), "#modulo=5,10&moore=2,3,3&k=2");
  await reload();
  assert.match(await modulo.status(), /^I win/);
  await moore.press("Undo");
  assert.equal(await moore.position(), "3 4 5");
});

test("a link opens at its game, and Back and Forward go between games", async (t) => {
  const { modulo, moore, back, forward, follow, reload } = await open(t, "#k=7&moore=3,4,500");
  assert.ok(await onScreen(moore.section.locator(".move")));
  await reload();
  assert.ok(await onScreen(moore.section.locator(".move")));
  assert.deepEqual(await moore.texts("#reach, i"), ["at most 7 heaps"]);
  await moore.set("3 4 5", "2");
  await moore.play(3, 3, 3);

  await follow("#modulo=12,120");
  assert.equal(await modulo.position(), "12 120");
  assert.ok(await onScreen(modulo.section.locator(".move")));
  await moore.press("New");
  const dealt = await moore.position();
  await back();
  assert.equal((await moore.texts(".log li")).length, 2);
  await back();
  await back();
  assert.equal(await moore.position(), "3 4 500");
  for (let steps = 0; steps < 3; steps++) await forward();
  assert.deepEqual([await modulo.position(), await moore.position()], ["12 120", dealt]);
});

test("what is done to one game leaves the other alone", async (t) => {
  const link = "#modulo=5,10&moore=3,4,5";
  const { modulo, moore, hash, back, forward, go, follow, reload } = await open(t, link);
  const state = async () => [await moore.position(), await moore.texts(".status, .log li")];
  const playHint = () => moore.press("Hint").then(() => moore.play());
  await modulo.press("New");
  await playHint();
  await playHint();
  const played = await state();
  await moore.press("Hint");
  const hinted = await state();
  for (const action of [back, forward, () => follow("#modulo=7,9"), back, back]) {
    await action();
    assert.deepEqual(await state(), hinted);
  }
  assert.equal(await modulo.position(), "5 10");
  await reload();
  assert.deepEqual(await state(), played);

  // An edited address still has the last position that the finished game was played from.
  await modulo.press("New");
  while (!(await moore.status()).startsWith("You win!")) await playHint();
  const won = await state();
  await follow((await hash()).replace(/modulo=[^&]*/, "modulo=7,9"));
  assert.deepEqual(await state(), won);

  // A jump over several entries lands on one that was saved before the last round.
  await moore.press("New");
  await go(-3);
  assert.deepEqual([await modulo.position(), await state()], ["5 10", won]);
});

test("the site's front page passes a position on", async (t) => {
  const page = await newTab(t);
  await page.goto(`${address}#modulo=5,10`, { waitUntil: "commit" });
  await page.locator("body.ready").waitFor();
  assert.equal(await controls(page, "#modulo").position(), "5 10");
});
