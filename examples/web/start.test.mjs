// A page that cannot be loaded.
import assert from "node:assert/strict";
import { test } from "node:test";

import { address, newTab } from "./browser.mjs";

test("if any part fails to load, the page says so and shows no dead controls", async (t) => {
  for (const [file, fail] of [
    ["nimsolve.wasm", (route) => route.fulfill({ status: 404 })],
    ["nimsolve.wasm", (route) => route.fulfill({ body: "<!doctype html>" })],
    ["nimsolve.mjs", (route) => route.abort()],
    ["main.js", (route) => route.abort()],
  ]) {
    const page = await newTab(t);
    await page.route(`**/${file}`, fail);
    await page.goto(`${address}web/`);
    await page.getByRole("alert").getByText("The games could not be loaded").waitFor();
    assert.doesNotMatch(await page.locator("body").innerText(), /Error/);
    assert.equal(await page.getByRole("button").count(), 0);
  }
});
