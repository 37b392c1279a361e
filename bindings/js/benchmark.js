// node benchmark.js COMMAND FILE...: times this package beside the native `sudoku` command, which
// runs on one core from the file, and beside the npm package `sudoku`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { parse, solve, solveAll } from "./dist/index.js";

const peer = createRequire(import.meta.url)("sudoku");
const [command, ...files] = process.argv.slice(2);

/**
 * The least microseconds for each of `count` puzzles.
 * @param {number} count
 * @param {() => unknown} job
 */
async function each(count, job) {
  let best = Infinity;
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    await job();
    best = Math.min(best, performance.now() - start);
  }
  return (best * 1e3) / count;
}

/** @param {string} puzzle */
const inPeer = (puzzle) =>
  peer.solvepuzzle([...puzzle].map((cell) => (cell === "0" ? null : Number(cell) - 1)));

console.log("| Set | solveAll | solve | Native | npm's `sudoku` |\n|---|---|---|---|---|");
for (const file of files) {
  const puzzles = await parse(fs.readFileSync(file));
  const some = puzzles.filter((_, index) => index % Math.ceil(puzzles.length / 100) === 0);
  const batch = await each(puzzles.length, () => solveAll(puzzles));
  const others = [
    await each(puzzles.length, async () => {
      for (const puzzle of puzzles) await solve(puzzle);
    }),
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
