// Choosing a move in each game, by keyboard and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MAX, open } from "./browser.mjs";

test("a modulus is previewed, stepped and checked", async (t) => {
  const { modulo } = await open(t, "#modulo=5,7,12");
  await modulo.choose(4);
  await modulo.press("Raise the modulus");
  assert.deepEqual(await modulo.texts(".preview li"), ["0", "2", "2"]);
  await modulo.fields.press("ArrowDown");
  assert.equal(await modulo.status(), "Press Play to choose 4, leaving 1 3 0.");
  await modulo.choose(12);
  assert.ok(await modulo.button("Raise the modulus").isDisabled());
  for (const illegal of [0, 13, -1, 2.5, "1e1", MAX + 6n]) {
    await modulo.play(illegal);
    assert.match(await modulo.status(), /whole number from 1 to 12\./);
  }

  await modulo.set("240 1001");
  await modulo.play(761);
  assert.match(
    await modulo.status(),
    /^That leaves .* ends at 192.*: nimsolve modulo play 240 1001$/,
  );
  assert.equal(await modulo.position(), "240 1001");
});

test("where only one number is allowed, a refusal names it and no range", async (t) => {
  const { modulo, moore } = await open(t, "#modulo=0,0,0,1&moore=3,0");
  assert.equal(await modulo.fields.getAttribute("placeholder"), "only 1");
  await modulo.play(2);
  assert.equal(await modulo.status(), "Choose 1, the only modulus on this board.");
  await moore.play(3, 1);
  assert.equal(await moore.status(), "Heap 2 is empty, so leave 0.");
});

test("the bit columns follow the arrow keys, and illegal moves are refused", async (t) => {
  const { moore } = await open(t, "#moore=3,4,5&k=2");
  assert.deepEqual(await moore.texts("tfoot td"), ["2", "1", "2", "no", "no", "no"]);
  assert.deepEqual(await moore.texts("#balance"), ["3 columns are unbalanced."]);
  await moore.choose(3, 3, 1);
  assert.deepEqual(await moore.texts("#balance"), ["One column is unbalanced."]);
  await moore.press("Undo");
  for (const heap of [1, 2, 2]) await moore.fields.nth(heap).press("ArrowDown");
  await moore.fields.first().press("ArrowUp");
  assert.deepEqual(await moore.texts("tfoot td"), ["0", "3", "3", "yes", "yes", "yes"]);
  for (const [choice, fault] of [
    [[2, 2, 2], "Take from at most 2 heaps."],
    [[3, 5, 5], "Leave from 0 to 4 stones in heap 2."],
    [[3, 4, ""], "Leave from 0 to 5 stones in heap 3."],
  ]) {
    await moore.play(...choice);
    assert.equal(await moore.status(), fault);
    assert.deepEqual(await moore.texts("#balance"), ["That choice is not a legal move."]);
    assert.deepEqual(await moore.texts("tfoot td"), Array(6).fill("?"));
  }
});

test("typing replaces a heap's number, also after a reply", async (t) => {
  const { page, moore } = await open(t, "#moore=9,7&k=1");
  await moore.fields.last().focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("7\n");
  await page.clock.runFor(1000);
  await page.keyboard.type("2");
  assert.equal(await moore.position(), "2 7");
});

test("a finger that starts on a game scrolls the page, and changes no move", async (t) => {
  for (const [name, selector] of [
    ["moore", ".stones i"],
    ["moore", ".heaps input"],
    ["modulo", "[name=more]"],
  ]) {
    const { page, [name]: game } = await open(t, "#modulo=12,24,36&moore=3,4,5&k=2", 390);
    await game.button("Hint").tap();
    const state = async () => [await game.status(), await game.position()];
    const before = await state();
    const target = game.section.locator(selector).first();
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [{ x, y }, top] = [await target.boundingBox(), await page.evaluate("scrollY")];

    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (let up = 0; up <= 150; up += 30)
      await touch(up ? "touchMove" : "touchStart", { x: x + 20, y: y + 20 - up });
    await touch("touchEnd");
    await page.waitForFunction((top) => scrollY > top, top);
    assert.deepEqual(await state(), before);
  }
});

test("a tap takes the stone under it, or puts it back", async (t) => {
  const { moore } = await open(t, "#moore=7,2&k=1");
  const stones = await moore.section.locator(".heaps li:first-child i").all();
  assert.equal(stones.length, 7);
  for (const [index, stone] of [...stones.entries()].reverse()) {
    await stone.tap({ position: { x: 4, y: 4 } });
    assert.equal(await moore.position(), `${index} 2`);
  }
  await stones[1].tap({ position: { x: 40, y: 40 } });
  assert.equal(await moore.position(), "2 2");
  await moore.button("Play").tap();
  await stones[0].tap();
  assert.deepEqual([await moore.status(), await moore.position()], ["My move…", "2 2"]);
});
