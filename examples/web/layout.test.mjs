// Where things are on the screen, and that they stay there.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MAX, onScreen, open } from "./browser.mjs";

const scrollToFoot = (locator) => locator.evaluate((element) => element.scrollIntoView(false));

/** Where each element is on the screen, to the nearest pixel. */
const places = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x, y].map(Math.round)),
  );

test("the controls keep their place through a game, and back to the game before", async (t) => {
  const { modulo, moore } = await open(t, "#modulo=5,10&moore=1,2", 360);
  for (const [game, start] of [
    [moore, "3 7 2 7"],
    [moore, "21 7 2"],
    [moore, `${MAX} 5`],
    [modulo, `${MAX} 1000000007 7`],
  ]) {
    await game.set(start);
    await game.section
      .locator(".buttons")
      .evaluate((row) => row.scrollIntoView({ block: "center" }));
    const targets = game.section.locator(".move :is(button, input)");
    const before = await places(targets);
    let rounds = 0;
    for (; !(await game.status()).startsWith("You win!"); rounds++) {
      await game.press("Hint");
      await game.play();
      assert.deepEqual(await places(targets), before);
    }
    for (const name of [...Array(rounds + 1).fill("Undo"), "New"]) {
      await game.press(name);
      assert.deepEqual((await places(targets)).slice(-4), before.slice(-4));
    }
  }
});

test("the bit columns stay on one screen with the stones", async (t) => {
  const { moore } = await open(t, "#moore=3,7,2,7", 390, 720);
  while (!(await moore.status()).startsWith("You win!")) {
    await moore.press("Hint");
    await moore.play();
    for (const part of [".heaps", ".columns", "#balance"])
      assert.ok(await onScreen(moore.section.locator(part)), part);
  }
});

test("a control at the foot of the screen brings its answer into view", async (t) => {
  const { page, modulo, moore, table } = await open(t, "#modulo=12,24,36&moore=3,4,5");
  for (const [width, height] of [
    [390, 720],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await modulo.section.locator(".setup input").fill("240 360");
    for (const [part, name, answer] of [
      [modulo, "Set", ".error"],
      [modulo, "Play", ".status"],
      [moore, "Hint", ".status"],
      [table, "36", ".status"],
      [table, "Clear", ".status"],
      [table, "Next losing set", ".status"],
    ]) {
      await scrollToFoot(part.button(name));
      await part.press(name);
      assert.ok(await onScreen(part.section.locator(answer)), `${name} at ${width} px`);
    }
  }
  const summary = table.section.locator("summary");
  await scrollToFoot(summary);
  await summary.evaluate(
    (element) =>
      new Promise((done) => {
        element.parentElement.ontoggle = () => done();
        element.click();
      }),
  );
  assert.ok(await onScreen(table.section.locator("details")));
});

test("#table opens at the explorer, whose switches keep their place", async (t) => {
  const { page, table, reload } = await open(t, "#table", 390);
  assert.ok(await onScreen(table.section));
  await reload();
  assert.ok(await onScreen(table.section));

  await scrollToFoot(page.locator("body"));
  const before = await places(table.section.locator("button"));
  for (const name of ["36", "Clear", "Next losing set"]) {
    await table.press(name);
    assert.deepEqual(await places(table.section.locator("button")), before);
  }
});

test("at any width, every target is 44 px or more, and nothing sticks out", async (t) => {
  const { page, modulo, moore, table, follow } = await open(t);
  await table.section.locator("summary").tap();
  for (const link of ["#moore=20,1,7", `#modulo=${MAX},5&moore=${MAX},${MAX},21&k=${MAX}`]) {
    await follow(link);
    for (const game of [modulo, moore]) await game.press("Hint");
    for (const width of [320, 390, 840, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
      const small = await page
        .locator("button, input, summary, .stones i")
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
      assert.deepEqual(small, []);
    }
  }
});
