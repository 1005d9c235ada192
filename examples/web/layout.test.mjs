// Where things are on the screen, and that they stay there.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MAX, onScreen, open } from "./browser.mjs";

/** Low enough that the first game's controls can be scrolled to the foot of the screen. */
const HEIGHT = 560;

/** Where each element is on the screen, to the nearest pixel. */
const places = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x, y].map(Math.round)),
  );

/** Scrolls until `target` stands on the bottom edge of the screen. */
async function scrollToFoot(target) {
  await target.evaluate((element) => element.scrollIntoView(false));
  const { y, height } = await target.boundingBox();
  assert.ok(Math.abs(y + height - HEIGHT) <= 1);
}

/** Taps `target` where it is, lets any reply come, and checks that it and the buttons stay put. */
async function tapInPlace(part, target) {
  const page = target.page();
  const controls = part.section.locator(":is(.buttons, .stepper, .switches) > *").or(target);
  const state = async () => [await page.evaluate("scrollY"), await places(controls)];
  const before = await state();
  const { x, y } = await target.boundingBox();
  await page.evaluate("void (clicked = new Promise((done) => (onclick = () => done())))");
  await page.touchscreen.tap(x + 20, y + 20);
  await page.evaluate("clicked");
  assert.deepEqual(await state(), before, `${target}`);
  await page.clock.runFor(1000);
  assert.deepEqual(await state(), before, `${target}, after the reply`);
}

/** Taps `target` at the foot of the screen, and checks that the whole answer can be read. */
async function tapAtFoot(part, target, answer, place = ".status") {
  await scrollToFoot(target);
  await tapInPlace(part, target);
  const message = part.section.locator(place);
  assert.match(await message.textContent(), answer);
  assert.ok(await onScreen(message), `${answer} is off the screen`);
  assert.ok(await message.evaluate((box) => box.scrollHeight <= box.clientHeight), `${answer}`);
}

for (const width of [320, 360, 390]) {
  test(`at ${width} px, a tap in a game moves no control, and its answer shows`, async (t) => {
    const { modulo, moore } = await open(t, "#modulo=12,24,36&moore=3,7,2&k=2", width, HEIGHT);
    await tapAtFoot(modulo, modulo.button("Raise the modulus"), /ends the game, and you lose/);
    await tapAtFoot(moore, moore.section.locator("i").last(), /^Press Play to take 1 from heap 3/);
    for (const game of [modulo, moore]) {
      for (const [name, answer] of [
        ["Undo", /^Your move, from/],
        ["Play", /^(Choose a modulus|Take at least one stone)/],
        ["Hint", /^You can win/],
        ["Play", /^I (choose|take)/],
        ["New", /^Your move, from/],
        ["Undo", /^I (choose|take)/],
      ])
        await tapAtFoot(game, game.button(name), answer);
      await game.section.locator(".setup input").first().fill("12,120");
      await tapAtFoot(game, game.button("Set"), /one number or several/, ".error");
    }
  });

  test(`at ${width} px, a tap in the explorer moves no control, and its answer shows`, async (t) => {
    // With 192, this set has the longest verdict of all.
    const link = "#table=12,36,48,72,84,108,120,144,156,180";
    const { page, table } = await open(t, link, width, HEIGHT);
    for (const [name, answer] of [
      ["192", /wins .* by choosing 192/],
      ["Clear", /^Switch some numbers on/],
      ["Next losing set", /loses \{12, 24\}/],
      ["36", /wins \{12, 24, 36\}/],
    ])
      await tapAtFoot(table, table.button(name), answer);

    await page.evaluate("scrollTo(0, document.body.scrollHeight)");
    for (const name of ["Clear", "Next losing set"]) await tapInPlace(table, table.button(name));
  });
}

test("the controls keep their place through a game, and between games of any size", async (t) => {
  const { modulo, moore } = await open(t, "#modulo=5,10&moore=1,2&k=1", 360, HEIGHT);
  for (const [game, ...start] of [
    [moore, "3 7 2 7", "2"],
    [moore, "21 7 2", `${MAX}`],
    [moore, `${MAX} 5`, "1"],
    [modulo, `${MAX} 1000000007 7`],
  ]) {
    await game.set(...start);
    await scrollToFoot(game.button("Play"));
    const fields = await places(game.fields);
    let rounds = 0;
    for (; !(await game.status()).startsWith("You win!"); rounds++) {
      for (const name of ["Hint", "Play"]) await tapInPlace(game, game.button(name));
      assert.deepEqual(await places(game.fields), fields);
    }
    for (const name of [...Array(rounds + 1).fill("Undo"), "New"])
      await tapInPlace(game, game.button(name));
  }
});

test("Set goes to the board, and only a keyboard's focus goes to a field", async (t) => {
  const { page, modulo, moore } = await open(t, "", 320, HEIGHT);
  const focused = page.locator(":focus");
  for (const game of [modulo, moore]) {
    await game.set("5 10");
    await page.keyboard.type("3");
    assert.equal(await game.fields.first().inputValue(), "3");
    assert.ok(await onScreen(focused));

    await game.button("Set").tap();
    assert.equal(await focused.getAttribute("class"), "move");
    assert.ok(await onScreen(focused));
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

test("at any width, every target is 44 px or more, and nothing sticks out", async (t) => {
  const { page, modulo, moore, follow } = await open(t);
  for (const link of ["#moore=20,1,7", `#modulo=${MAX},5&moore=${MAX},${MAX},21&k=${MAX}`]) {
    await follow(link);
    for (const game of [modulo, moore]) await game.press("Hint");
    for (const width of [320, 390, 840, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
      const small = await page
        .locator("button, input, .stones i")
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
      assert.deepEqual(small, []);
    }
  }
});
