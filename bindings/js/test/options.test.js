// Options that do not apply, and how messages spell options.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import * as sudoku from "libsudoku";

const [PUZZLE] = await sudoku.generate(1, { seed: 1 });
const ROWS = await sudoku.format([PUZZLE]);

async function warnings(job, options) {
  const heard = [];
  await job({ ...options, onWarning: (warning) => heard.push(warning) });
  return heard;
}

test("each unused option is named as it was spelled", async () => {
  const types = fs.readFileSync(new URL("options.d.ts", import.meta.resolve("libsudoku")), "utf8");
  const names = [...types.matchAll(/^ +(\w+)\?:/gm)].map((found) => found[1]);
  const forAnyCall = "shape variants effort language refuseUnused onWarning onNote".split(" ");
  const values = {
    distinct: "renaming",
    difficulty: "easy",
    needs: "x-wing",
    symmetry: "mirror",
    from: "lines",
    format: "line",
    lineEnd: "crlf",
    blank: ".",
    paper: "letter",
    font: new Uint8Array(1),
    style: "player",
    techniques: ["x-wing"],
  };
  const count = (options) => sudoku.count(PUZZLE, 2, options);
  const create = (options) => sudoku.create(1, options);
  assert.ok(names.length > 30);
  for (const name of names.filter((name) => !forAnyCall.includes(name) && name !== "symbols")) {
    const job = ["from", "skipSolutions"].includes(name) ? create : count;
    const options = { [name]: values[name] ?? 1 };
    const message = `${name} does not apply to this call`;
    assert.deepEqual(await warnings(job, options), [message]);
    await assert.rejects(job({ ...options, refuseUnused: true }), { code: "argument", message });
  }
});

test("options for reading and writing strings count as used", async () => {
  const reading = { from: "grids", skipSolutions: true, symbols: "decimal" };
  for (const [job, options] of [
    [(all) => sudoku.solve(ROWS, all), { ...reading, blank: "." }],
    [(all) => sudoku.solutions(ROWS, 2, all), reading],
    [(all) => sudoku.score(ROWS, all), { ...reading, ceiling: 9 }],
    [(all) => sudoku.hint(ROWS, PUZZLE, all), reading],
    [(all) => sudoku.explain(ROWS, all), { ...reading, json: true, lineEnd: "crlf" }],
    [(all) => sudoku.check([ROWS], all), { ...reading, ofPuzzles: true, unique: true }],
    [(all) => sudoku.parse(ROWS, all), { ...reading, blank: "." }],
    [(all) => sudoku.format([ROWS], all), { ...reading, format: "svg", title: "Friday" }],
    [(all) => sudoku.generate(1, all), { blank: ".", symbols: "letters", minimal: true }],
    [(all) => sudoku.create(1, all), { random: true }],
  ]) {
    const onNote = assert.fail;
    assert.deepEqual(await warnings(job, { ...options, onNote, refuseUnused: true }), []);
    const unused = "ceiling" in options ? "json" : "ceiling";
    assert.deepEqual(await warnings(job, { ...options, onNote, [unused]: 1 }), [
      `${unused} does not apply to this call`,
    ]);
  }
  const solve = (options) => sudoku.solve(PUZZLE, options);
  assert.match((await warnings(solve, { format: "svg" }))[0], /^format does not/);
});

test("by default, the console gets each warning once", async (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  for (const seed of [1, 2]) await sudoku.create(1, { seed });
  assert.deepEqual(
    warn.mock.calls.map((call) => call.arguments),
    [["libsudoku: seed does not apply to this call without random"]],
  );
});

test("messages spell options for JavaScript", async () => {
  const [large] = await sudoku.create(1, { shape: 16 });
  await assert.rejects(sudoku.solve(large), { message: /say so with shape: "16"/ });
  const notes = [];
  const onNote = (note) => notes.push(note);
  const [jigsaw] = await sudoku.generate(1, { variants: ["jigsaw"], seed: 1 });
  await sudoku.parse(jigsaw, { onNote });
  await sudoku.count("1A".padEnd(256, "."), 1, { shape: 16, onNote });
  assert.match(notes[0], /variants: \["jigsaw"\]/);
  assert.match(notes[1], /symbols: "hex" or symbols: "1-9a"/);
});

test("a technique is accepted by the name that it is printed with", async () => {
  const [puzzle] = await sudoku.generate(1, { needs: "2-String Kite", seed: 1 });
  assert.equal((await sudoku.score(puzzle)).technique, "2-String Kite");
  assert.deepEqual(await sudoku.generate(1, { needs: "two-string-kite", seed: 1 }), [puzzle]);
});
