// Positions that are typed or linked to.
import assert from "node:assert/strict";
import { test } from "node:test";

import { MAX, onScreen, open } from "./browser.mjs";

test("a bad position gets a plain message, as text, and the game goes on", async (t) => {
  const { page, modulo, moore, hash, follow } = await open(t, "#modulo=240,360");
  assert.match(await modulo.error(), /^The address .* ends at 192/);
  assert.ok(await onScreen(modulo.section.locator(".error")));
  assert.equal(await hash(), "#modulo=240,360");

  const before = await modulo.position();
  for (const [text, message] of [
    ["240 360", /ends at 192.*: nimsolve modulo play 240 360$/],
    ["", /Give some numbers/],
    ["3 -4", /“-4” is not a whole number/],
    ["2.5", /“2.5” is not/],
    ["0x10", /“0x10” is not/],
    ["10¹⁸", /“10¹⁸” is not/],
    ["12\u2009120", /one number or several/],
    ["12\u200b24", /“12<U\+200B>24” is not/],
    ["3, 4 5", /in one way/],
    ["[1000000 1,50 7]", /in one way/],
    ["15 000", /starts with a zero/],
    ["3,,4", /Each comma/],
    [`${MAX + 1n}`, /too large/],
    ["1 ".repeat(201), /at most 200 numbers/],
    ["<em>5</em>", /“<em>5<\/em>” is not/],
    ["%", /“%” is not/],
  ]) {
    for (const give of [modulo.set, () => follow(`#modulo=${encodeURIComponent(text)}`)]) {
      await give(text);
      assert.match(await modulo.error(), message);
      assert.equal(await modulo.position(), before);
    }
  }
  assert.equal(await page.locator("em").count(), 0);
  await modulo.section.locator(".setup input").fill("12 120");
  assert.equal(await modulo.error(), "");

  for (const k of ["0", "", "two", "1,2", MAX + 1n]) {
    await follow(`#moore=3,4,5&k=${k}`);
    assert.match(await moore.error(), /whole number from 1 up|too large/);
  }
  await follow("#table");
  assert.equal(await moore.error(), "");
});

test("what could be grouped thousands is taken only as the whole of a list in brackets", async (t) => {
  const { modulo } = await open(t);
  for (const [text, part] of [
    ["12,120", "12,120"],
    ["1000000 1,500 7", "1,500"],
    ["7, 1,500", "1,500"],
    ["7 1\u00a0500", "1\u00a0500"],
    ["[1,200, 1,500]", "1,200"],
    ["[1,200,\u00a01,500]", "1,200"],
    ["{7, 1,500}", "1,500"],
    ["(7 1\u202f500)", "1\u202f500"],
  ]) {
    await modulo.set(text);
    assert.match(await modulo.error(), new RegExp(`^“${part}” could be one number or several`));
  }
  for (const [text, board] of [
    ["[12,120]", "12 120"],
    ["[ 1,200,500 ]", "1 200 500"],
    ["[1,200,1,500]", "1 200 1 500"],
    ["[1, 200, 500]", "1 200 500"],
  ]) {
    await modulo.set(text);
    assert.equal(await modulo.position(), board);
  }
});

test("any kind of space separates numbers", async (t) => {
  const { modulo } = await open(t);
  for (const [text, board] of [
    ["12\u00a024", "12 24"],
    ["5,\u202f10", "5 10"],
    ["3\u30004", "3 4"],
    ["[12\u00a0120]", "12 120"],
  ]) {
    await modulo.set(text);
    assert.equal(await modulo.position(), board);
  }
});
