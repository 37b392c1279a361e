// Run where the package is installed. SUDOKU_COMMAND is the native command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";
import * as sudoku from "libsudoku";

const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const [EMPTY, CLASHING] = [".".repeat(81), `55${PUZZLE.slice(2)}`];

const native = (flags, input) =>
  execFileSync(process.env.SUDOKU_COMMAND, [...flags.split(" "), "-o", "-"], {
    input,
    encoding: "utf8",
  })
    .trim()
    .split("\n");

test("the README's examples run", async () => {
  const readme = fs.readFileSync(new URL("../README.md", import.meta.resolve("libsudoku")), "utf8");
  const code = [...readme.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1]).join("");
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
    encoding: "utf8",
  });
  assert.ok(printed.startsWith(SOLVED));
});

test("solving and counting", async () => {
  assert.equal(await sudoku.solve(PUZZLE.replaceAll("0", ".")), SOLVED);
  assert.equal(await sudoku.solve(await sudoku.format([PUZZLE])), SOLVED);
  assert.deepEqual(await sudoku.solveAll([CLASHING, PUZZLE]), [null, SOLVED]);
  assert.deepEqual(await sudoku.solveAll([]), []);
  assert.deepEqual(await sudoku.countAll([CLASHING, PUZZLE, EMPTY], 9), [0, 1, 9]);
  assert.equal(await sudoku.count(".".repeat(16), 1000, { shape: 4 }), 288);
  assert.deepEqual(await sudoku.clashes(CLASHING), [0, 1]);
  assert.deepEqual((await sudoku.candidates(PUZZLE))[2], [1, 2, 4]);
});

test("answers and seeded output are the native ones", async () => {
  for (const [options, flags] of [
    [{ blanks: [30, 70] }, "-r 30~70"],
    [{ difficulty: "expert", symmetry: "rotate180" }, "--difficulty expert --symmetry rotate180"],
    [{ shape: 12 }, "--shape 12 --symbols 1-9a"],
    [{ shape: 6, variants: ["Jigsaw"] }, "--shape 6 --variant jigsaw"],
  ]) {
    const puzzles = await sudoku.generate(40, { seed: 2n ** 63n, ...options });
    const [text, shape] = [puzzles.join("\n"), flags.startsWith("--shape") ? ` ${flags}` : ""];
    assert.equal(text, native(`-n 40 --seed ${2n ** 63n} --format line ${flags}`).join("\n"));
    assert.equal(
      (await sudoku.solveAll(puzzles, options)).join("\n"),
      native(`-s - --format line${shape}`, text).join("\n"),
    );
  }
  assert.deepEqual(
    await sudoku.create(9, { random: true, seed: 1 }),
    native("-c 9 --random --seed 1 --format line"),
  );
  const [hard] = await sudoku.generate(1, { difficulty: "extreme", seed: 1 });
  const { score, pearl, diamond, technique, difficulty } = await sudoku.score(hard);
  assert.deepEqual(
    [`${[score, pearl, diamond].map((figure) => figure.toFixed(1)).join("/")} ${technique}`],
    native("--score -", hard),
  );
  assert.equal(difficulty, "extreme");
  const capped = await sudoku.score(hard, { ceiling: 3 });
  assert.deepEqual([capped.score, capped.difficulty], [Infinity, null]);
  assert.deepEqual([await sudoku.canonical(hard)], native("--canonical -", hard));
  assert.equal(
    (await sudoku.format([hard], { format: "svg" })).trim(),
    native("--convert - --format svg", hard).join("\n"),
  );
});

test("with no seed, each run differs", () => {
  const code = `import { generate } from "libsudoku"; console.log(await generate(1));`;
  const [one, other] = [1, 2].map(() =>
    String(execFileSync(process.execPath, ["--input-type=module", "-e", code])),
  );
  assert.notEqual(one, other);
});

test("hints reach the end, and name a mistake", async () => {
  const [puzzle] = await sudoku.generate(1, { needs: "x-wing", seed: 1 });
  const hints = [await sudoku.hint(puzzle)];
  while (hints.at(-1).kind !== "finished") hints.push(await sudoku.hint(puzzle, hints.at(-1)));
  assert.equal(hints.at(-1).position, await sudoku.solve(puzzle));
  assert.ok(hints.some((hint) => hint.technique === "X-Wing" && hint.svg.includes("<circle")));
  const wrong = await sudoku.hint(PUZZLE, `531${PUZZLE.slice(3)}`);
  assert.deepEqual([wrong.kind, wrong.mistake], ["wrong digit", [[2, 1]]]);
});

test("parsing takes any form, and passes on its notes", async () => {
  const notes = [];
  const bytes = Buffer.from(`\ufeff${PUZZLE}\n${SOLVED}\n`, "utf16le");
  assert.deepEqual(await sudoku.parse(bytes, { onNote: (note) => notes.push(note) }), [
    PUZZLE,
    SOLVED,
  ]);
  assert.match(notes[0], /solves the puzzle before it/);
});

test("each failure has a code and names its cause", async () => {
  for (const [job, code, message] of [
    [() => sudoku.solve(CLASHING), "unsolvable", /5 is repeated in row 1/],
    [() => sudoku.solve(PUZZLE.slice(1)), "malformed", /80 cells/],
    [() => sudoku.solve([PUZZLE]), "argument", /a string/],
    [() => sudoku.solveAll([PUZZLE, ""]), "malformed", /index 1/],
    [() => sudoku.score(EMPTY), "not-unique", /several/],
    [() => sudoku.generate(-1), "argument", /whole number/],
    [() => sudoku.generate(1, "hard"), "argument", /an object/],
    [() => sudoku.generate(1, { difficulty: "easy", scores: [5, 6] }), "argument", /not both/],
    [() => sudoku.hint(PUZZLE, { language: "chinese" }), "argument", /not language/],
    [() => sudoku.generate(1e9), "limit", /memory/],
    [() => sudoku.generate(1, { dificulty: "hard" }), "argument", /no option dificulty/],
    [() => sudoku.generate(1, { difficulty: "evil" }), "argument", /easy, medium/],
    [() => sudoku.generate(1, { seed: 0.5 }), "argument", /seed/],
    [() => sudoku.format([PUZZLE], { format: "pdf" }), "argument", /without its feature "pdf"/],
    [() => sudoku.draw(PUZZLE, { marks: [[10]] }), "argument", /81 arrays/],
  ]) {
    await assert.rejects(job, { name: "SudokuError", code, message });
  }
});

test("a failed load can be tried again", async () => {
  await assert.rejects(sudoku.load(new Uint8Array(4)));
  assert.equal(await sudoku.solve(PUZZLE), SOLVED);
});
