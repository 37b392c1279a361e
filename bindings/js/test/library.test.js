// Run where the package is installed. SUDOKU_COMMAND is the native command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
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

console.warn = (warning) => assert.fail(warning);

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
      (await sudoku.solveAll(puzzles, { shape: options.shape, variants: options.variants })).join(
        "\n",
      ),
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

test("the command's other jobs are done in memory", async () => {
  const open = PUZZLE.slice(0, 63).padEnd(81, "0");
  const listed = await sudoku.solutions(open, 1000);
  assert.deepEqual(listed, native("--solutions - --format line", open).slice(1));
  assert.deepEqual(await sudoku.solutions(open, 2), listed.slice(0, 2));
  assert.deepEqual(await sudoku.solutions(CLASHING, 2), []);
  for (const [style, flags] of [
    [undefined, "--explain - --style explainer"],
    ["player", "--explain -"],
  ])
    assert.equal(await sudoku.explain(PUZZLE, { style }), `${native(flags, PUZZLE).join("\n")}\n`);
  assert.deepEqual(
    (await sudoku.explain(PUZZLE, { json: true })).trim().split("\n"),
    native("--explain - --json", PUZZLE),
  );
  const { level, technique } = await sudoku.rate(PUZZLE);
  assert.deepEqual([`${level} ${technique}`], native("--rate -", PUZZLE));
  assert.equal(
    (await sudoku.format([PUZZLE], { format: "pdf", paper: "letter", answers: true })).trim(),
    native("--convert - --format pdf --paper letter --answers", PUZZLE).join("\n"),
  );
  assert.deepEqual(
    await sudoku.generate(2, { seed: 1, skip: 3 }),
    (await sudoku.generate(5, { seed: 1 })).slice(3),
  );
});

test("checking", async () => {
  const { faults, firstFaults, passes } = await sudoku.check([SOLVED, PUZZLE, SOLVED]);
  assert.deepEqual([faults, firstFaults.length, passes], [2, 2, [true, false, false]]);
  const against = [PUZZLE, `1${EMPTY.slice(1)}`];
  assert.deepEqual((await sudoku.check([SOLVED, SOLVED], { against })).passes, [true, false]);
  const byBlanks = { ofPuzzles: true, course: true, level: 3 };
  const blanked = [50, 51].map((count) => "0".repeat(count) + SOLVED.slice(count));
  assert.deepEqual((await sudoku.check(blanked, byBlanks)).passes, [false, true]);
  const asPuzzles = await sudoku.check(against, { ofPuzzles: true, unique: true });
  assert.deepEqual(asPuzzles.passes, [true, false]);
  const [large] = await sudoku.create(1, { shape: 16 });
  const withoutLast = { shape: 16, against: [large.replaceAll("G", ".")] };
  assert.equal((await sudoku.check([large], withoutLast)).faults, 0);
  const small = await sudoku.create(3, { shape: 6 });
  assert.equal((await sudoku.check(small, { shape: 6, expect: 4 })).faults, 1);
});

test("pencilmarks are puzzles too", async () => {
  const marks = SOLVED.replace(/./g, (digit) => "123456789".slice(digit - 1).padStart(9, "."));
  const options = { variants: ["pencilmarks"] };
  assert.deepEqual(await sudoku.solveAll([marks, marks], options), [SOLVED, SOLVED]);
  assert.deepEqual(await sudoku.parse(marks, { ...options, blank: "." }), [marks]);
  let step = await sudoku.hint(marks, {}, options);
  assert.deepEqual([step.text], native("--hint - --style explainer", marks));
  while (step.kind !== "finished") step = await sudoku.hint(marks, step, options);
  assert.equal(step.position, SOLVED);
});

test("an answer keeps its puzzle's symbols", async () => {
  const shape = 16;
  const spelled = (symbols) => sudoku.generate(1, { shape, symbols, seed: 1, blanks: 60 });
  const [[hex], [letters], [usual]] = await Promise.all(["hex", "letters", "1-9a"].map(spelled));
  const puzzles = [hex, hex.toLowerCase(), letters, usual, usual.toLowerCase()];
  const answers = puzzles.map((puzzle) => native("-s - --shape 16 --format line", puzzle)[0]);
  assert.match(answers[0], new RegExp(`^${hex}$`));
  assert.deepEqual(await sudoku.solveAll(puzzles, { shape }), answers);
  for (const [index, puzzle] of puzzles.entries()) {
    assert.equal(await sudoku.solve(puzzle, { shape }), answers[index]);
    assert.deepEqual(await sudoku.parse(puzzle, { shape }), [puzzle]);
  }
  assert.match((await sudoku.solutions(hex, 1, { shape }))[0], new RegExp(`^${hex}$`));
  assert.equal(await sudoku.format([hex], { shape, format: "line" }), `${hex}\n`);
  assert.equal(await sudoku.solve(hex, { shape, symbols: "letters" }), answers[2]);
  const crossed = hex.toLowerCase().replaceAll(".", "X");
  assert.deepEqual(await sudoku.parse(hex.toLowerCase(), { shape, blank: "X" }), [crossed]);
  assert.equal(await sudoku.solve((await spelled("decimal"))[0], { shape }), answers[3]);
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
    [() => sudoku.create(7e6), "limit", /7000000 grids .* at most 6547205$/],
    [() => sudoku.generate(7e6), "limit", /at most 6547205$/],
    [() => sudoku.generate(1, { dificulty: "hard" }), "argument", /no option dificulty/],
    [() => sudoku.generate(1, { difficulty: "evil" }), "argument", /easy, medium/],
    [() => sudoku.generate(1, { seed: 0.5 }), "argument", /seed/],
    [
      () => sudoku.format([PUZZLE], { format: "pdf", title: "周五" }),
      "argument",
      /give one with font/,
    ],
    [() => sudoku.generate(1, { needs: "guess" }), "argument", /needs is one of .*x-wing/],
    [() => sudoku.solve(PUZZLE, { from: "grids" }), "malformed", /not "grids"/],
    [() => sudoku.check([SOLVED], { against: [] }), "argument", /1 grids, but 0/],
    [() => sudoku.solutions(PUZZLE), "argument", /limit is a whole number/],
    [() => sudoku.draw(PUZZLE, { marks: [[10]] }), "argument", /81 arrays/],
    [() => sudoku.hint(PUZZLE, { marks: PUZZLE }), "argument", /81 arrays/],
  ]) {
    await assert.rejects(job, { name: "SudokuError", code, message });
  }
});

test("a failed load can be tried again", async () => {
  await assert.rejects(sudoku.load(new Uint8Array(4)));
  assert.equal(await sudoku.solve(PUZZLE), SOLVED);
});

test("a path with a Windows drive is a file, not a URL", async (t) => {
  const [before, folder] = [process.cwd(), fs.mkdtempSync(path.join(os.tmpdir(), "sudoku-"))];
  t.after(() => {
    process.chdir(before);
    fs.rmSync(folder, { recursive: true });
  });
  process.chdir(folder);
  // Elsewhere it is just an odd name.
  const file = os.platform() === "win32" ? path.resolve("sudoku.wasm") : "C:\\app\\sudoku.wasm";
  fs.copyFileSync(new URL(import.meta.resolve("libsudoku/sudoku.wasm")), file);
  await sudoku.load(file);
  assert.equal(await sudoku.solve(PUZZLE), SOLVED);
});

test("text that no string could hold is refused", async () => {
  const grids = Array(3.4e6).fill(SOLVED);
  await assert.rejects(sudoku.format(grids), { code: "limit", message: /ask for it in parts/ });
});
