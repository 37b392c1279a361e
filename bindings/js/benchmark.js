// node benchmark.js COMMAND FILE...: times this package beside the native `sudoku` command, which
// runs on one core from the file, and beside the npm package `sudoku`. Then it times the small calls.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { count, generate, hint, parse, score, solve, solveAll } from "./dist/index.js";

const peer = createRequire(import.meta.url)("sudoku");
const [command, ...files] = process.argv.slice(2);

/**
 * The least microseconds for each of so many `puzzles`.
 * @param {number} puzzles
 * @param {() => unknown} job
 */
async function each(puzzles, job) {
  let best = Infinity;
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    await job();
    best = Math.min(best, performance.now() - start);
  }
  return (best * 1e3) / puzzles;
}

/** @param {string} puzzle */
const inPeer = (puzzle) =>
  peer.solvepuzzle([...puzzle].map((cell) => (cell === "0" ? null : Number(cell) - 1)));

console.log("| Set | solveAll | Native | npm's `sudoku` |\n|---|---|---|---|");
for (const file of files) {
  const puzzles = await parse(fs.readFileSync(file));
  const some = puzzles.filter((_, index) => index % Math.ceil(puzzles.length / 100) === 0);
  const batch = await each(puzzles.length, () => solveAll(puzzles));
  const others = [
    await each(puzzles.length, () =>
      execFileSync(command, ["-s", file, "--threads", "1", "--format", "line", "-o", os.devNull]),
    ),
    await each(some.length, () => some.map(inPeer)),
  ];
  const ratios = others.map((time) => `${Number((time / batch).toPrecision(2))}x the time`);
  console.log(
    `| ${[path.parse(file).name, `${batch.toPrecision(2)} µs`, ...ratios].join(" | ")} |`,
  );
}

/** @type {Record<string, (puzzle: string, seed: number) => Promise<unknown>>} */
const small = {
  solve: (puzzle) => solve(puzzle),
  count: (puzzle) => count(puzzle),
  score: (puzzle) => score(puzzle),
  hint: (puzzle) => hint(puzzle),
  generate: (_, seed) => generate(1, { seed }),
};
const made = await generate(5000, { seed: 1 });
console.log("\n| One a call | Time |\n|---|---|");
for (const [name, job] of Object.entries(small)) {
  const time = await each(made.length, async () => {
    for (const [index, puzzle] of made.entries()) await job(puzzle, index);
  });
  console.log(`| ${name} | ${time.toFixed(1)} µs |`);
}
