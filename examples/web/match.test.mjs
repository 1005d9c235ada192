// Turns, hints, refusals and Undo, which are the same in both games.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MAX, open } from "./browser.mjs";

test("following the hints wins a dealt game, and one with the largest numbers", async (t) => {
  for (const link of ["", `#modulo=${MAX},240&moore=${MAX},${MAX - 1n},3&k=2`]) {
    const { modulo, moore } = await open(t, link);
    for (const game of [modulo, moore]) {
      while (!(await game.status()).startsWith("You win!")) {
        await game.press("Hint");
        assert.match(await game.status(), /^You can win/);
        await game.play();
      }
      assert.deepEqual(await game.disabled(), ["Play", "Hint"]);
    }
  }
});

test("Play with nothing chosen asks for a move, and loses nothing", async (t) => {
  const { modulo, moore } = await open(t);
  for (const [game, request] of [
    [modulo, /^Choose a modulus/],
    [moore, /^Take at least one stone/],
  ]) {
    assert.deepEqual(await game.disabled(), ["Undo"]);
    await game.play();
    assert.match(await game.status(), request);
    assert.deepEqual(await game.texts(".log li"), []);
  }
});

test("after any refusal, Undo only clears it", async (t) => {
  const { modulo, moore, follow } = await open(t, "#modulo=12,24,36&moore=3,4,5");
  for (const [name, game] of Object.entries({ modulo, moore })) {
    const state = () => game.texts(".status, .error, .log li, .buttons [aria-disabled=true]");
    const refuseAndUndo = async (refuse) => {
      const before = await state();
      await refuse();
      assert.notDeepEqual(await state(), before);
      await game.press("Undo");
      assert.deepEqual(await state(), before);
    };
    await refuseAndUndo(() => game.play());
    await game.press("Hint");
    await game.play();
    await refuseAndUndo(() => game.play());
    await refuseAndUndo(() => game.play(99));
    await refuseAndUndo(() => follow(`#${name}=x`));
    await game.choose(1);
    await refuseAndUndo(() => game.set("x"));
  }
});

test("a loss says why, and whether the game could have been won", async (t) => {
  const { modulo, moore } = await open(t, "#modulo=12,24,36&moore=1,1,1&k=2");
  await modulo.play(36);
  await modulo.choose(1);
  assert.match(await modulo.status(), /ends the game, and you lose/);
  await modulo.play();
  assert.match(await modulo.status(), /^I win\. You left all zeros\. Your win slipped at move 3/);
  await modulo.press("Undo");
  assert.match(await modulo.status(), /^I choose 5, leaving 2 4 0\. Your move/);

  await moore.play(0, 1, 1);
  assert.match(await moore.status(), /^I win\. I took the last stone\. .* lost from the start/);
  await moore.set("0 0");
  assert.equal(await moore.status(), "I win. This position has no move to make.");
});

test("a hint or an error goes when the choice changes", async (t) => {
  const { modulo, moore } = await open(t, "#modulo=12,24,36&moore=3,4,5&k=2");
  for (const [game, legal, illegal] of [
    [modulo, [7], [99]],
    [moore, [3, 4, 1], [0, 0, 0]],
  ]) {
    for (const action of [() => game.press("Hint"), () => game.play(...illegal)]) {
      await action();
      await game.choose(...legal);
      assert.match(await game.status(), /^Press Play to (choose 7|take 4 from heap 3),/);
      assert.deepEqual(await game.texts(".status:is(.good, .bad)"), []);
    }
  }
});

test("Undo takes back a choice, then a round, then a change of k", async (t) => {
  const { page, moore } = await open(t, "#moore=3,4,5&k=2");
  await moore.play(3, 3, 3);
  await moore.set("2 3 3", "1");
  assert.deepEqual(await moore.texts("#reach, #period"), ["a single heap", "2"]);
  await moore.play(0, 3, 3);
  await moore.play(0, 0, 0);
  for (const [position, moves] of [
    ["0 2 3", 2],
    ["2 3 3", 0],
    ["2 3 3", 2],
  ]) {
    await moore.press("Undo");
    assert.equal(await moore.position(), position);
    assert.equal((await moore.texts(".log li")).length, moves);
  }
  assert.deepEqual(await moore.texts("#period"), ["3"]);

  // A move that is undone before its reply gets none.
  await moore.choose(0);
  await moore.press("Play");
  assert.deepEqual(await moore.disabled(), ["Play", "Hint"]);
  await moore.press("Undo");
  await page.clock.runFor(1000);
  assert.equal((await moore.texts(".log li")).length, 2);
});

test("a reply leaves alone a position that is being typed", async (t) => {
  const { page, modulo } = await open(t, "#modulo=12,24,36");
  await modulo.choose(36);
  await modulo.press("Play");
  const field = modulo.section.locator(".setup input");
  await field.fill("5 1");
  await page.clock.runFor(1000);
  assert.deepEqual([await modulo.position(), await field.inputValue()], ["2 4 0", "5 1"]);
});
