// The table's explorer.
import assert from "node:assert/strict";
import { test } from "node:test";

import { onScreen, open } from "./browser.mjs";

test("the switches explore the table", async (t) => {
  const { table } = await open(t);
  assert.match(
    await table.status(),
    /to move loses \{12, 24\}.*choosing 5.* 3 moves, counting both/,
  );
  const cells = await table.texts("tbody :is(th, td)");
  assert.equal(cells.length, 3 * 24);
  assert.deepEqual(cells.slice(9, 15), [
    "4",
    "all zeros",
    "the opponent has won",
    "5",
    "{2, 4}",
    "4, leaving {2}",
  ]);
  await table.press("36");
  assert.match(await table.status(), /to move wins \{12, 24, 36\} by choosing 36.* 4 moves/);
  assert.deepEqual(await table.texts("tr:has(b) > *"), ["36", "{12, 24}", "every reply loses"]);
  await table.press("Clear");
  assert.deepEqual(await table.disabled(), ["Play this board", "Clear"]);

  const losing = await table.section.evaluate((section) => {
    const seen = new Set();
    for (let count = -1; seen.size > count;) {
      count = seen.size;
      section.querySelector("[name=next]").click();
      seen.add(section.querySelector(".status").textContent);
    }
    return `${seen.size}`;
  });
  assert.deepEqual([losing, ...(await table.texts("#losing"))], ["265", "265"]);
});

test("a board from the table starts with no modulus, and with its verdict", async (t) => {
  const { page, modulo, table } = await open(t);
  await modulo.choose(1);
  await table.press("Play this board");
  assert.match(await modulo.status(), /from 12 24\..*No move wins/);
  assert.ok(await onScreen(modulo.section.locator(".move")));
  await page.keyboard.type("12");
  assert.equal(await modulo.fields.inputValue(), "12");
  await page.keyboard.press("Enter");
  assert.match(await modulo.status(), /lost from the start/);
});
