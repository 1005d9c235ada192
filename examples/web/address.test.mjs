// Links, reloads, and the browser's Back and Forward.
import assert from "node:assert/strict";
import { test } from "node:test";

import { address, controls, newTab, onScreen, open } from "./browser.mjs";

const playHint = (game) => game.press("Hint").then(() => game.play());

test("the address follows the game, and a reload keeps its moves", async (t) => {
  const { modulo, moore, hash, reload } = await open(t);
  const dealt = [await modulo.position(), await moore.position()];
  const link = `#modulo=${dealt[0]}&moore=${dealt[1]}&k=2&table=12,24`;
  assert.equal(await hash(), link.replaceAll(" ", ","));
  await reload();
  assert.deepEqual([await modulo.position(), await moore.position()], dealt);

  await modulo.set("5 10");
  await moore.set("[3, 4, 5]");
  assert.equal(await hash(), "#moore=3,4,5&k=2&modulo=5,10&table=12,24");
  await moore.play(3, 3, 3);
  await modulo.play(1);
  assert.equal(await hash(), "#modulo=5,10&moore=2,3,3&k=2&table=12,24");
  await reload();
  assert.match(await modulo.status(), /^I win/);
  await moore.press("Undo");
  assert.equal(await moore.position(), "3 4 5");
});

test("a link opens at the part that it names first", async (t) => {
  const { modulo, moore, table, follow, reload } = await open(t, "#k=7&moore=3,4,500");
  assert.ok(await onScreen(moore.section.locator(".move")));
  await reload();
  assert.ok(await onScreen(moore.section.locator(".move")));
  assert.deepEqual(await moore.texts("#reach, i"), ["at most 7 heaps"]);

  await follow("#modulo=12,120");
  assert.equal(await modulo.position(), "12 120");
  assert.ok(await onScreen(modulo.section.locator(".move")));
  await modulo.press("Undo");
  assert.notEqual(await modulo.position(), "12 120");

  for (const action of [() => follow("#table"), reload]) {
    await action();
    for (const part of [".status", ".switches", ".buttons"])
      assert.ok(await onScreen(table.section.locator(part)), part);
  }
});

test("Back leaves the page, and Forward returns to the same games", async (t) => {
  const { page, ready, modulo, moore, table } = await open(t, "#modulo=5,10&moore=3,4,5");
  const entries = await page.evaluate("history.length");
  await moore.press("New");
  await playHint(moore);
  await modulo.press("New");
  await modulo.press("Undo");
  await table.press("36");
  await table.press("Play this board");
  await modulo.set("12 24 36");
  await playHint(modulo);
  assert.equal(await page.evaluate("history.length"), entries);

  const state = () => page.locator(".status, .log li").allTextContents();
  const before = await state();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
  await page.goForward().then(ready);
  assert.deepEqual(await state(), before);
  for (const name of ["Undo", "Undo"]) await moore.press(name);
  assert.equal(await moore.position(), "3 4 5");
});

test("an edit of the address leaves the other game alone, and loses no round", async (t) => {
  const { modulo, moore, hash, go, follow, reload } = await open(t, "#modulo=5,10&moore=3,4,5");
  const state = async () => [await moore.position(), await moore.texts(".status, .log li")];
  await playHint(moore);
  await moore.press("Hint");
  const hinted = await state();
  await follow("#modulo=7,9");
  assert.deepEqual(await state(), hinted);

  // The address still has the last position that the finished game was played from.
  while (!(await moore.status()).startsWith("You win!")) await playHint(moore);
  const won = await state();
  await follow((await hash()).replace(/modulo=[^&]*/, "modulo=8,9"));
  assert.deepEqual(await state(), won);

  // The browser itself adds an entry for each edit.
  await reload();
  await go(-2);
  assert.equal(await modulo.position(), "5 10");
  await go(2);
  assert.deepEqual([await modulo.position(), await state()], ["8 9", won]);

  await follow("#modulo=x");
  await reload();
  assert.match(await modulo.error(), /“x” is not/);
  assert.deepEqual([await modulo.position(), await state()], ["8 9", won]);
});

test("the address holds the explorer's set", async (t) => {
  const { table, hash, follow, reload } = await open(t, "#table=36,12,192");
  assert.equal(await table.switchedOn(), "12 36 192");
  for (const [name, set] of [
    ["24", "12 24 36 192"],
    ["Clear", ""],
    ["Next losing set", "12 24"],
    ["48", "12 24 48"],
  ]) {
    await table.press(name);
    assert.equal((await hash()).split("&")[0], `#table=${set.replaceAll(" ", ",")}`);
    await reload();
    assert.equal(await table.switchedOn(), set);
  }

  for (const [text, message] of [
    ["12,13", /only multiples of 12, from 12 to 192/],
    ["204", /only multiples of 12, from 12 to 192/],
    ["<em>", /“<em>” is not/],
  ]) {
    await follow(`#table=${text}`);
    assert.match(await table.status(), message);
    assert.equal(await hash(), `#table=${encodeURI(text)}`);
  }
  await follow("#table");
  assert.match(await table.status(), /wins \{12, 24, 48\}/);
});

test("the site's front page passes a position on", async (t) => {
  const page = await newTab(t);
  await page.goto(`${address}#modulo=5,10`, { waitUntil: "commit" });
  await page.locator("body.ready").waitFor();
  assert.equal(await controls(page, "#modulo").position(), "5 10");
});
