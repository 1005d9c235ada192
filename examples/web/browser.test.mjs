// Uses the page in headless Chromium, by keyboard and by touch, at a phone's width.
// Set CHROMIUM if the browser is not `chromium` on the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const MAX = 2n ** 64n - 1n;

const server = spawn(`${import.meta.dirname}/serve`, ["0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const [banner] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
const address =
  `${banner}`.match(/http:[^)]+/)?.[0] ?? assert.fail("`serve` failed; run it to see why");
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
});
after(() => browser.close().then(() => server.kill()));

/** A phone's tab, in which time stands still. An uncaught error fails the test `t`. */
async function newTab(t, width = 320, height = 720) {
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
function controls(page, id) {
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

async function open(t, hash = "", ...size) {
  const page = await newTab(t, ...size);
  const ready = () => page.locator("body.ready").waitFor();
  await page.goto(`${address}web/${hash}`);
  await ready();
  /** Runs `script` in the page, and waits for the move in its history that follows. */
  const navigate = (script) =>
    page.evaluate(`new Promise((done) => { onpopstate = () => done(); ${script}; })`);
  return {
    page,
    modulo: controls(page, "#modulo"),
    moore: controls(page, "#moore"),
    table: controls(page, "#table"),
    hash: () => page.evaluate("location.hash"),
    reload: () => page.reload().then(ready),
    back: () => navigate("history.back()"),
    forward: () => navigate("history.forward()"),
    go: (steps) => navigate(`history.go(${steps})`),
    follow: (link) => navigate(`location.hash = ${JSON.stringify(link)}`),
  };
}

const onScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

const scrollToFoot = (locator) => locator.evaluate((element) => element.scrollIntoView(false));

/** Where each element is on the screen, to the nearest pixel. */
const places = (locator) =>
  locator.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect()).map(({ x, y }) => [x, y].map(Math.round)),
  );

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
  assert.match(await modulo.status(), /cannot answer.*past this.*: nimsolve modulo play 240 1001$/);
  assert.equal(await modulo.position(), "240 1001");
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
  const { page, moore, back } = await open(t, "#moore=3,4,5&k=2");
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
  await back();
  assert.deepEqual(await moore.texts("#period"), ["2"]);

  // A move that is undone before its reply gets none.
  await moore.choose(0);
  await moore.press("Play");
  assert.deepEqual(await moore.disabled(), ["Play", "Hint"]);
  await moore.press("Undo");
  await page.clock.runFor(1000);
  assert.deepEqual(await moore.texts(".log li"), []);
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

test("the site's front page passes a position on", async (t) => {
  const page = await newTab(t);
  await page.goto(`${address}#modulo=5,10`, { waitUntil: "commit" });
  await page.locator("body.ready").waitFor();
  assert.equal(await controls(page, "#modulo").position(), "5 10");
});

test("a bad position gets a plain message, as text, and the game goes on", async (t) => {
  const { page, modulo, moore, hash, follow } = await open(t, "#modulo=240,360");
  assert.match(await modulo.error(), /^The address .* past this page’s table/);
  assert.ok(await onScreen(modulo.section.locator(".error")));
  assert.equal(await hash(), "#modulo=240,360");

  const before = await modulo.position();
  for (const [text, message] of [
    ["240 360", /past this page’s table.*: nimsolve modulo play 240 360$/],
    ["", /Give some numbers/],
    ["3 -4", /“-4” is not a whole number/],
    ["2.5", /“2.5” is not/],
    ["0x10", /“0x10” is not/],
    ["10¹⁸", /“10¹⁸” is not/],
    ["12\u2009120", /one number or several/],
    ["12\u200b24", /“12<U\+200B>24” is not/],
    ["3, 4 5", /in one way/],
    ["[1000000 1,500 7]", /in one way/],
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
  for (const text of ["12,120", "1000000 1,500 7", "7, 1,500", "7 1\u00a0500"]) {
    await modulo.set(text);
    assert.match(await modulo.error(), /one number or several/);
  }
  await modulo.section.locator(".setup input").fill("12 120");
  assert.equal(await modulo.error(), "");

  for (const k of ["0", "", "two", "1,2", MAX + 1n]) {
    await follow(`#moore=3,4,5&k=${k}`);
    assert.match(await moore.error(), /whole number from 1 up|too large/);
  }
  await follow("#table");
  assert.equal(await moore.error(), "");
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

test("a reply leaves alone a position that is being typed", async (t) => {
  const { page, modulo } = await open(t, "#modulo=12,24,36");
  await modulo.choose(36);
  await modulo.press("Play");
  const field = modulo.section.locator(".setup input");
  await field.fill("5 1");
  await page.clock.runFor(1000);
  assert.deepEqual([await modulo.position(), await field.inputValue()], ["2 4 0", "5 1"]);
});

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
  assert.ok(await table.section.locator("details").isHidden());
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
