// Plays the example in Chromium. SCREENSHOTS names a folder to leave pictures in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { after, afterEach, test } from "node:test";
import { generate, hint, Puzzle, solve } from "libsudoku";
import { chromium } from "playwright-core";

const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const NO_MARKS = Array(81).fill([]);
const KEY = "libsudoku game";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

const server = http.createServer(async ({ url }, response) => {
  const body = await fs
    .readFile(new URL(`..${url}`, import.meta.resolve("libsudoku")))
    .catch(() => null);
  response
    .writeHead(body ? 200 : 404, { "content-type": TYPES[path.extname(url)] ?? "application/wasm" })
    .end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), server.close()]));

const ADDRESS = `http://127.0.0.1:${server.address().port}/example/index.html`;

async function tab(context) {
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(ADDRESS);
  await page.locator("#label:not(:empty)").waitFor();
  await page.locator("#picture svg").waitFor();
  return page;
}

/** With a `stored` text, the page finds that in its storage. */
async function open(settings, puzzle, stored) {
  const localStorage = stored ? [{ name: KEY, value: stored }] : [];
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(ADDRESS).origin, localStorage }],
  };
  const page = await tab(await browser.newContext({ ...settings, storageState }));
  if (puzzle) await paste(page, puzzle);
  return page;
}

/** Opens a game that has got as far as `state`. */
function openAt(settings, puzzle, state) {
  const states = [
    { position: puzzle, marks: NO_MARKS },
    { marks: NO_MARKS, ...state },
  ];
  return open(settings, null, JSON.stringify({ puzzle, label: "hard", states }));
}

const idle = (page) => page.getByText("Working…").waitFor({ state: "detached" });

async function paste(page, text) {
  await page.locator("#own").evaluate((details) => (details.open = true));
  await page.fill("#text", text);
  await page.getByRole("button", { name: "Open" }).click();
  await idle(page);
}

async function startNew(page) {
  await page.getByRole("button", { name: "New" }).click();
  await idle(page);
}

async function askForHint(page) {
  await page.keyboard.press("h");
  await page.locator("#take").waitFor();
  return page.textContent("#message");
}

/** Gives each question the same answer, and lists them. */
function answering(page, answer) {
  const asked = [];
  page.removeAllListeners("dialog");
  page.on("dialog", (dialog) => asked.push(dialog.message()) && dialog[answer]());
  return asked;
}

/** A puzzle, the position of its first hint that `isWanted`, and that hint. */
async function positionOf(needs, isWanted) {
  const [puzzle] = await generate(1, { needs, seed: 1 });
  const options = { style: "player", partialMarks: true };
  let state = { position: puzzle, marks: NO_MARKS };
  for (;;) {
    const step = await hint(puzzle, state, options);
    if (isWanted(step)) return { puzzle, state, step };
    assert.notEqual(step.kind, "finished");
    state = { position: step.position, marks: step.marks };
  }
}

const storedText = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const present = async (page) => JSON.parse(await storedText(page)).states.at(-1);
const cell = (page, row, column, content = "") =>
  page.getByLabel(`Row ${row}, column ${column}: ${content}`);

async function type(page, index, key) {
  await page.locator("#cells button").nth(index).click();
  await page.keyboard.press(key);
}

const shoot = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });

test("by keyboard, with undo, over a reload", async () => {
  const page = await open({ viewport: { width: 1100, height: 720 } }, PUZZLE);
  await cell(page, 1, 2).click();
  for (const key of [
    "9",
    "ArrowRight",
    "4",
    "ArrowRight",
    "Shift+Digit2",
    "p",
    "6",
    "p",
    "ArrowUp",
    "7",
  ])
    await page.keyboard.press(key);
  await page.reload();
  await Promise.all(
    [
      cell(page, 1, 2, "3"),
      cell(page, 1, 3, "4"),
      cell(page, 1, 4, "pencilled 2 6"),
      cell(page, 9, 4, "7"),
    ].map((one) => one.waitFor()),
  );
  assert.equal(await page.locator(".clash").count(), 2);
  await shoot(page, "desktop");
  await page.keyboard.press("Control+z");
  await cell(page, 9, 4, "blank").waitFor();
  await page.keyboard.press("Control+Shift+Z");
  await cell(page, 9, 4, "7").waitFor();
});

test("by touch on a phone, with hints to the end", async () => {
  const [puzzle] = await generate(1, { needs: "xy-chain", seed: 1 });
  const page = await open(
    { viewport: { width: 320, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
    puzzle,
  );
  const blank = puzzle.indexOf("0");
  await page.locator("#cells button").nth(blank).tap();
  await page.getByRole("button", { name: "9", exact: true }).tap();
  await page.locator(`.chosen[aria-label$=": 9"]`).waitFor();
  await page.tap("#erase");
  let hasArrows = false;
  while ((await page.textContent("#message")) !== "Solved. Well done!") {
    await page.tap("#hint");
    await page.locator("#take").waitFor();
    if (!hasArrows && (hasArrows = (await page.locator("#step [stroke-dasharray]").count()) > 0))
      await shoot(page, "phone");
    await page.tap("#take");
  }
  assert.ok(hasArrows);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a new puzzle comes from the worker, and a bad one costs nothing", async () => {
  const page = await open({});
  await page.selectOption("#difficulty", "expert");
  await page.getByRole("button", { name: "New" }).click();
  await page.getByText("expert", { exact: true }).waitFor();
  assert.equal(page.workers().length, 1);
  const board = await page.innerHTML("#picture");
  await page.keyboard.press("c");
  await page.locator(".mark").first().waitFor();
  const asked = answering(page, "accept");
  for (const [text, words] of [
    [PUZZLE.slice(1), /80 cells/],
    [`55${PUZZLE.slice(2)}`, /no solution/],
    ["0".repeat(81), /several/],
    [`${PUZZLE}\n${PUZZLE}`, /2 puzzles/],
    [".Thermo~R1C1~R1C2", /not the rule Thermo/],
  ]) {
    await paste(page, text);
    assert.match(await page.textContent("#message"), words);
  }
  assert.equal(await page.innerHTML("#picture"), board);
  assert.deepEqual(asked, []);
  await paste(page, PUZZLE);
  assert.deepEqual([asked, await page.inputValue("#difficulty")], [["Give up this game?"], "easy"]);
});

test("a removal can be made by hand, and the next hint goes on from it", async () => {
  const { puzzle, state, step } = await positionOf("x-wing", ({ remove }) => remove.length > 1);
  const page = await openAt({}, puzzle, state);
  assert.equal(await askForHint(page), step.text);
  for (const [index, digit] of step.remove) await type(page, index, `Shift+Digit${digit}`);
  assert.deepEqual((await present(page)).marks, step.marks);
  assert.ok(await page.isHidden("#take"));
  const next = await hint(puzzle, step, { style: "player", partialMarks: true });
  assert.equal(await askForHint(page), next.text);
  assert.notEqual(next.text, step.text);
});

test("a removal offers to fill in the candidates", async () => {
  const { puzzle, state, step } = await positionOf("x-wing", ({ kind }) => kind === "remove");
  const page = await openAt({}, puzzle, state);
  await askForHint(page);
  await page.click("#offer");
  await page.locator("#offer").waitFor({ state: "hidden" });
  const { position, marks } = await present(page);
  assert.ok(marks.every((digits, index) => digits.length > 0 === (position[index] === "0")));
  assert.ok(step.remove.every(([index, digit]) => marks[index].includes(digit)));
  assert.equal(await page.textContent("#message"), step.text);
});

test("a player's own notes are not held against them, but a wrong digit is", async () => {
  const page = await open({}, PUZZLE);
  await type(page, 2, "Shift+Digit1");
  assert.equal(await askForHint(page), (await hint(PUZZLE, {}, { style: "player" })).text);
  await type(page, 2, "1");
  assert.equal(await askForHint(page), "the 1 in r1c3 is wrong");
});

test("a game saved by release 1.1.0 loads whole", async () => {
  const position = `534${PUZZLE.slice(3)}`;
  const states = [
    { position: PUZZLE, marks: NO_MARKS },
    { position, marks: NO_MARKS },
    { position, marks: NO_MARKS.with(3, [6, 2]) },
  ];
  const stored = JSON.stringify({ puzzle: PUZZLE, label: "medium", states });
  const page = await open({}, null, stored);
  await cell(page, 1, 4, "pencilled 6 2").waitFor();
  assert.deepEqual(
    [await page.inputValue("#difficulty"), await storedText(page)],
    ["medium", stored],
  );
  assert.equal(await page.locator("#picture text").count(), 30);
  await askForHint(page);
  for (const state of [states[1], states[0]]) {
    await page.keyboard.press("u");
    assert.deepEqual(await present(page), state);
  }
});

test("a failed download leaves the saved game", async () => {
  const page = await open({}, PUZZLE);
  await type(page, 2, "4");
  const stored = await storedText(page);
  await page.context().route("**/sudoku.wasm", (route) => route.abort(), { times: 1 });
  await page.reload();
  await page.getByText("could not be loaded").waitFor();
  assert.equal(await storedText(page), stored);
  await page.reload();
  await page.locator("#picture svg").waitFor();
  await cell(page, 1, 3, "4").waitFor();
});

test("a saved game that cannot be read is kept aside", async () => {
  const page = await open({}, null, '{"puzzle":"53');
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes('{"puzzle":"53'));
});

test("an older tab never overwrites a newer one", async () => {
  const older = await open({}, PUZZLE);
  const newer = await tab(older.context());
  await type(newer, 2, "4");
  await cell(older, 1, 3, "4").waitFor();
  // A tab that the browser has frozen hears nothing.
  await older.evaluate(() => void (window.onstorage = window.print = () => {}));
  await type(newer, 3, "6");
  const stored = await storedText(newer);
  await older.waitForFunction(([key, text]) => localStorage.getItem(key) === text, [KEY, stored]);
  await older.click("#print");
  await type(older, 5, "8");
  await older.getByText("another tab").waitFor();
  assert.equal(await storedText(older), stored);
  await type(older, 5, "8");
  await cell(newer, 1, 6, "8").waitFor();
  assert.match((await present(newer)).position, /^534678/);
});

test("New asks before it leaves a full board with a mistake, and there is a way back", async () => {
  const solution = await solve(PUZZLE);
  const position = `531${solution.slice(3)}`;
  const page = await openAt({}, PUZZLE, { position });
  const refused = answering(page, "dismiss");
  await startNew(page);
  assert.deepEqual([refused.length, (await present(page)).position], [1, position]);
  const accepted = answering(page, "accept");
  await startNew(page);
  await startNew(page);
  assert.notEqual((await present(page)).position, position);
  await page.click("#previous");
  await type(page, 2, "4");
  assert.equal((await present(page)).position, solution);
  await startNew(page);
  assert.equal(accepted.length, 1);
});

test("every unfinished game can be gone back to, as it was left", async () => {
  const page = await openAt({}, PUZZLE, { position: await solve(PUZZLE) });
  answering(page, "accept");
  const move = async () => {
    await type(page, (await present(page)).position.indexOf("0"), "1");
    return (await present(page)).position;
  };
  const back = async () => {
    await page.click("#previous");
    return (await present(page)).position;
  };
  await startNew(page);
  assert.ok(await page.isHidden("#previous"));
  await move();
  await startNew(page);
  await back();
  assert.ok(await page.isHidden("#previous"));
  const first = await move();
  await startNew(page);
  const second = await move();
  assert.equal(await back(), first);
  await startNew(page);
  const third = await move();
  assert.deepEqual([await back(), await back(), await back()], [first, second, third]);
});

test("a hint's rows, columns, boxes and colours can be read off the page", async () => {
  const { puzzle, state } = await positionOf("x-wing", ({ kind }) => kind === "remove");
  const page = await openAt({ viewport: { width: 1100, height: 720 } }, puzzle, state);
  await askForHint(page);
  await shoot(page, "hint");
  for (const numbers of ["#rows span", "#columns span", ".region"])
    assert.equal((await page.locator(numbers).allInnerTexts()).join(""), "123456789");
  const all = (selector, read) => page.locator(selector).evaluateAll(read);
  const fills = await all("#step :is(rect, circle)", (shapes) =>
    shapes.map((one) => one.getAttribute("fill")),
  );
  const key = await all("#key .colour", (items) =>
    items.map((one) => one.style.getPropertyValue("--colour")),
  );
  assert.deepEqual(new Set([...key, "#ffffff"]), new Set(fills));
});

test("on a small screen, a long hint leaves the controls in view", async () => {
  const long = await positionOf("xy-chain", ({ links }) => links.length > 4);
  // Only a player without all the candidates is offered them.
  const unmarked = await positionOf("xy-chain", ({ kind }) => kind === "remove");
  for (const [width, height, { puzzle, state }, more] of [
    [667, 375, long, []],
    [375, 553, long, []],
    [667, 375, unmarked, ["#offer"]],
    [375, 553, unmarked, ["#offer"]],
  ]) {
    const page = await openAt(
      { viewport: { width, height }, deviceScaleFactor: 2, isMobile: true },
      puzzle,
      state,
    );
    await askForHint(page);
    await shoot(page, `${width}x${height}${more.length ? "-offer" : ""}`);
    for (const id of ["#new", "#board", "#digits", "#tools", "#words", "#take", ...more]) {
      const box = await page.locator(id).boundingBox();
      assert.ok(box.x >= 0 && box.x + box.width <= width, id);
      assert.ok(box.y >= 0 && box.y + box.height <= height, id);
    }
  }
});

test("Esc closes a hint, and T takes it", async () => {
  const page = await open({}, PUZZLE);
  await askForHint(page);
  await page.keyboard.press("Escape");
  assert.deepEqual([await page.innerHTML("#step"), await page.isVisible("#take")], ["", false]);
  await page.keyboard.press("t");
  assert.equal((await present(page)).position, PUZZLE);
  await askForHint(page);
  await page.keyboard.press("t");
  assert.equal(
    (await present(page)).position,
    (await hint(PUZZLE, {}, { style: "player" })).position,
  );
});

test("a print has the game or the bare puzzle, and never a hint", async () => {
  const page = await openAt({}, PUZZLE, {
    position: `534${PUZZLE.slice(3)}`,
    marks: NO_MARKS.with(3, [2]),
  });
  await page.evaluate(() => void (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await askForHint(page);
  for (const [button, hasOwn] of [
    ["bare", false],
    ["print", true],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await page.click(`#${button}`);
    await page.emulateMedia({ media: "print" });
    const parts = ["#picture svg", ".digit", ".mark", "#step svg", "#digits", "#message"];
    const visible = await Promise.all(parts.map((part) => page.isVisible(part)));
    assert.deepEqual(visible, [true, hasOwn, hasOwn, false, false, false]);
    await shoot(page, button);
  }
  assert.equal(await page.evaluate(() => window.prints), 2);
});

for (const [kind, side, options] of [
  ["small", 6, { shape: 6 }],
  ["jigsaw", 9, { variants: ["jigsaw"] }],
  ["killer", 9, { variants: ["killer"] }],
])
  test(`a ${kind} puzzle is made, kept, pasted and played to the end`, async () => {
    const page = await open({ viewport: { width: 1100, height: 720 } });
    await page.selectOption("#kind", kind);
    await startNew(page);
    await page.reload();
    await page.locator("#picture svg").waitFor();
    assert.equal(await page.inputValue("#kind"), kind);
    assert.equal(await page.locator("#digits button").count(), side);

    const [puzzle] = await Puzzle.generate(1, { ...options, difficulty: "medium", seed: 1 });
    await page.selectOption("#kind", "classic");
    await paste(
      page,
      kind === "killer"
        ? await puzzle.format()
        : (await generate(1, { ...options, difficulty: "medium", seed: 1 }))[0],
    );
    assert.deepEqual(
      [await page.inputValue("#kind"), await page.inputValue("#difficulty")],
      [kind, "medium"],
    );
    await page.click("#candidates");
    for (let taken = 0; (await page.textContent("#message")) !== "Solved. Well done!"; taken++) {
      if (taken === 12) await shoot(page, kind);
      await askForHint(page);
      if (taken === 12) await shoot(page, `${kind}-hint`);
      await page.keyboard.press("t");
    }
    assert.equal((await present(page)).position, (await puzzle.solve()).join(""));
  });

test("a killer with a wrong sum is not solved", async () => {
  const [killer] = await Puzzle.generate(1, { shape: 6, variants: ["killer"], seed: 1 });
  const swapped = (await killer.solve()).map((digit) => (digit < 3 ? 3 - digit : digit));
  const { regions, constraints } = killer;
  const states = [{ position: swapped.join(""), marks: NO_MARKS.slice(0, 36) }];
  const game = {
    puzzle: killer.cells.join(""),
    label: "easy",
    rules: { regions, constraints },
    states,
  };
  const page = await open({}, null, JSON.stringify(game));
  assert.equal(await page.textContent("#message"), "");
  assert.ok((await page.locator(".clash").count()) > 0);
});

test("the menu has no extreme 6x6", async () => {
  const page = await open({});
  await page.selectOption("#difficulty", "extreme");
  await page.selectOption("#kind", "small");
  assert.equal(await page.inputValue("#difficulty"), "expert");
});
