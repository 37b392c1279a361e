// Solving, making, reading and writing.
import { C } from "./header.js";
import { run } from "./job.js";
import { type Options, requireObject, whole } from "./options.js";

/** A solution; of several, always the same one. With none, the error's code is "unsolvable". */
export function solve(puzzle: string, options: Options = {}): Promise<string> {
  return run(options, (job) => {
    const grid = job.put([puzzle]);
    job.scope.require(job.c.sudoku_solve_grids(grid, 1, grid, 0, job.options, 0));
    return job.take(grid, 1)[0];
  });
}

/** Several times faster than one by one. A puzzle with no solution gives null. */
export function solveAll(
  puzzles: readonly string[],
  options: Options = {},
): Promise<(string | null)[]> {
  return run(options, (job) => {
    const [grids, statuses] = [job.put(puzzles), job.scope.room(4 * puzzles.length)];
    const status = job.c.sudoku_solve_grids(grids, puzzles.length, grids, statuses, job.options, 0);
    job.scope.require(status, C.ERROR_UNSOLVABLE);
    const isSolved = (index: number) =>
      status === C.OK || job.scope.number(statuses + 4 * index) === C.OK;
    return job.take(grids, puzzles.length).map((grid, index) => (isSolved(index) ? grid : null));
  });
}

/** The number of solutions, up to `limit`. The default tells none, one and many apart. */
export async function count(puzzle: string, limit = 2, options: Options = {}): Promise<number> {
  return (await countAll([puzzle], limit, options))[0];
}

export function countAll(
  puzzles: readonly string[],
  limit = 2,
  options: Options = {},
): Promise<number[]> {
  return run(options, (job) => {
    const [grids, counts] = [job.put(puzzles), job.scope.room(8 * puzzles.length)];
    job.scope.require(
      job.c.sudoku_count_grids(
        grids,
        puzzles.length,
        whole("limit", limit),
        counts,
        job.options,
        0,
      ),
    );
    return Array.from(new BigUint64Array(job.c.memory.buffer, counts, puzzles.length), Number);
  });
}

async function make(name: "create" | "generate", n: number, options: Options): Promise<string[]> {
  requireObject(options);
  const isRandom = name === "generate" || options.random;
  const seed =
    options.seed ?? (isRandom ? crypto.getRandomValues(new BigUint64Array(1))[0] : undefined);
  return run({ ...options, seed }, (job) => {
    const grids = job.scope.room(Number(whole("n", n)) * job.bytes);
    job.scope.require(job.c[`sudoku_${name}_grids`](grids, Number(n), job.options, 0));
    return job.take(grids, Number(n));
  });
}

/** n puzzles, which by default each have one solution. */
export function generate(n: number, options: Options = {}): Promise<string[]> {
  return make("generate", n, options);
}

/** n distinct finished grids. */
export function create(n: number, options: Options = {}): Promise<string[]> {
  return make("create", n, options);
}

/** The least of a grid's equivalents. Two grids are equivalent just if these are equal. */
export function canonical(grid: string): Promise<string> {
  return run({}, (job) => {
    const cells = job.put([grid]);
    job.scope.require(job.c.sudoku_canonical_grid(cells, cells));
    return job.take(cells, 1)[0];
  });
}

/** The puzzles in some text, or in a file's bytes. `onNote` hears anything notable in how it was read. */
export async function parse(
  text: string | Uint8Array | ArrayBuffer,
  options: Options & { onNote?: (note: string) => void } = {},
): Promise<string[]> {
  const { onNote, ...rest } = options;
  const { puzzles, notes } = await run(rest, (job) => {
    const [grids, found, notes] = job.parse(text);
    return { puzzles: job.take(grids, found), notes };
  });
  notes.forEach((note) => onNote?.(note));
  return puzzles;
}

/** The text that a file of these grids would have: by default, in the course format. */
export function format(grids: readonly string[], options: Options = {}): Promise<string> {
  return run(options, (job) => job.format(job.put(grids), grids.length));
}
