// Plays the example in Chromium. SCREENSHOTS names a folder to leave pictures in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { generate } from "libsudoku";
import { chromium } from "playwright-core";

const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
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
after(() => Promise.all([browser.close(), server.close()]));

async function open(settings, puzzle) {
  const page = await (await browser.newContext(settings)).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/example/index.html`);
  await page.getByText("easy", { exact: true }).waitFor();
  if (puzzle) await paste(page, puzzle);
  return page;
}

async function paste(page, text) {
  await page.locator("#own").evaluate((details) => (details.open = true));
  await page.fill("#text", text);
  await page.getByRole("button", { name: "Open" }).click();
  await page.getByText("Working…").waitFor({ state: "detached" });
}

const cell = (page, row, column, content = "") =>
  page.getByLabel(`Row ${row}, column ${column}: ${content}`);
const shoot = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });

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
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.isVisible("#picture svg"), await page.isVisible("#controls")],
    [true, false],
  );
  await shoot(page, "print");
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
    if (!hasArrows && (hasArrows = (await page.locator("#picture [stroke-dasharray]").count()) > 0))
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
  for (const [text, words] of [
    [PUZZLE.slice(1), /80 cells/],
    [`55${PUZZLE.slice(2)}`, /no solution/],
    ["0".repeat(81), /several/],
  ]) {
    await paste(page, text);
    assert.match(await page.textContent("#message"), words);
  }
  assert.equal(await page.innerHTML("#picture"), board);
});
