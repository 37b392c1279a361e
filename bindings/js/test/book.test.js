// A book, against the native command's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import test from "node:test";
import * as sudoku from "libsudoku";

const FONT = "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf";
const jigsaw = { shape: 6, variants: ["jigsaw"] };
const classics = await sudoku.generate(3, { seed: 1 });
const jigsaws = await sudoku.generate(2, { ...jigsaw, seed: 1 });
const killers = await sudoku.Puzzle.generate(2, { shape: 4, variants: ["killer"], seed: 1 });

test("a book is the command's, byte for byte", async (context) => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "book"));
  context.after(() => fs.rmSync(cwd, { recursive: true }));
  const files = { a: classics, b: jigsaws, c: await Promise.all(killers.map((k) => k.format())) };
  for (const [name, lines] of Object.entries(files))
    fs.writeFileSync(path.join(cwd, name), lines.join("\n"));
  const flags = `--section Судоку a --section Jigsaws b 6,jigsaw --section Killers c --answers
    --answers-per-page 9 --paper 6x9in --binding 6mm --embed-fonts --font ${FONT} -o -`;
  const native = execFileSync(process.env.SUDOKU_COMMAND, flags.split(/\s+/), { cwd });
  const sections = [
    { title: "Судоку", puzzles: classics },
    { title: "Jigsaws", puzzles: jigsaws, ...jigsaw },
    { title: "Killers", puzzles: killers },
  ];
  const drawn = await sudoku.book(sections, {
    answers: true,
    answersPerPage: 9,
    paper: "6x9in",
    binding: "6mm",
    embedFonts: true,
    font: fs.readFileSync(FONT),
    refuseUnused: true,
  });
  assert.ok(drawn === native.toString());
});

test("a book that cannot be drawn says why", async () => {
  const good = { title: "A", puzzles: classics };
  for (const [sections, options, code, message] of [
    [[], {}, "argument", /one section or more/],
    [[{ ...good, variant: "jigsaw" }], {}, "argument", /a section has/],
    [[good, { title: "B", puzzles: classics[0].slice(1) }], {}, "malformed", /^sections\[1\]/],
    [[good], { embedFonts: true }, "argument", /give one with font/],
    [[good], { font: FONT }, "argument", /bytes/],
  ])
    await assert.rejects(sudoku.book(sections, options), { code, message });
});
