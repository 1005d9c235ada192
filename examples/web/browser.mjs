// Serves the page and opens it in headless Chromium, at a phone's width, for the tests beside it.
// Set CHROMIUM if the browser is not `chromium` on the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

import { chromium } from "playwright-core";

export const MAX = 2n ** 64n - 1n;

const server = spawn(`${import.meta.dirname}/serve`, ["0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const [banner] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
export const address =
  `${banner}`.match(/http:[^)]+/)?.[0] ?? assert.fail("`serve` failed; run it to see why");
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
});
after(() => browser.close().then(() => server.kill()));

/** A phone's tab, in which time stands still. An uncaught error fails the test `t`. */
export async function newTab(t, width = 320, height = 720) {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch: true,
    isMobile: true,
  });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return page;
}

/** What a visitor can see and do in one section. */
export function controls(page, id) {
  const section = page.locator(id);
  const button = (name) => section.getByRole("button", { name, exact: true });
  const press = (name) => button(name).press("Enter");
  const fields = section.locator(".move input");
  const texts = (selector) => section.locator(selector).allTextContents();
  const values = () => fields.evaluateAll((all) => all.map(({ value }) => value).join(" "));
  const choose = async (...choice) => {
    for (const [index, value] of choice.entries()) await fields.nth(index).fill(`${value}`);
  };
  return {
    section,
    fields,
    button,
    press,
    texts,
    choose,
    status: () => section.getByRole("status").textContent(),
    error: () => section.locator(".error").textContent(),
    position: id === "#moore" ? values : async () => (await texts(".board li")).join(" "),
    switchedOn: async () => (await texts("[aria-pressed=true]")).join(" "),
    disabled: () => texts(".buttons [aria-disabled=true]"),
    /** Plays `choice`, or what is already chosen, and lets the reply come. */
    async play(...choice) {
      await choose(...choice);
      await press("Play");
      await page.clock.runFor(1000);
    },
    async set(...typed) {
      const setup = section.locator(".setup input");
      for (const [index, text] of typed.entries()) await setup.nth(index).fill(text);
      await setup.first().press("Enter");
    },
  };
}

export async function open(t, hash = "", ...size) {
  const page = await newTab(t, ...size);
  const ready = () => page.locator("body.ready").waitFor();
  await page.goto(`${address}web/${hash}`);
  await ready();
  /** Runs `script` in the page, and waits for the move in its history that follows. */
  const navigate = (script) =>
    page.evaluate(`new Promise((done) => { onpopstate = () => done(); ${script}; })`);
  return {
    page,
    ready,
    modulo: controls(page, "#modulo"),
    moore: controls(page, "#moore"),
    table: controls(page, "#table"),
    hash: () => page.evaluate("location.hash"),
    reload: () => page.reload().then(ready),
    go: (steps) => navigate(`history.go(${steps})`),
    follow: (link) => navigate(`location.hash = ${JSON.stringify(link)}`),
  };
}

export const onScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });
