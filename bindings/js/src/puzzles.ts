// Solving, checking, making, reading and writing.
import { C } from "./header.js";
import { type Grids, Job, run } from "./job.js";
import { SudokuError } from "./native.js";
import { type Options, requireObject, seeded, whole } from "./options.js";

/** A solution; of several, always the same one. With none, the error's code is "unsolvable". */
export function solve(puzzle: string, options: Options = {}): Promise<string> {
  return run(options, { reads: true, writes: true }, (job) => {
    const grid = job.put([puzzle]);
    job.require(job.c.sudoku_solve_grids(grid.cells, 1, grid.cells, 0, job.options, 0));
    return job.take(grid)[0];
  });
}

/** Several times faster than one by one. A puzzle with no solution gives null. */
export function solveAll(
  puzzles: readonly string[],
  options: Options = {},
): Promise<(string | null)[]> {
  return run(options, { reads: true, writes: true }, (job) => {
    const grids = job.put(puzzles);
    const { cells, count } = grids;
    const statuses = job.scope.room(4 * count);
    const status = job.c.sudoku_solve_grids(cells, count, cells, statuses, job.options, 0);
    job.require(status, C.ERROR_UNSOLVABLE);
    const isSolved = (index: number) =>
      status === C.OK || job.scope.number(statuses + 4 * index) === C.OK;
    return job.take(grids).map((grid, index) => (isSolved(index) ? grid : null));
  });
}

function countEach(job: Job, { cells, count }: Grids, limit: number): number[] {
  const counts = job.scope.room(8 * count);
  job.require(
    job.c.sudoku_count_grids(cells, count, whole("limit", limit), counts, job.options, 0),
  );
  const [{ words }, found] = [job.scope, [] as number[]];
  for (let index = 0; index < count; index++)
    found.push(Number(words.getBigUint64(counts + 8 * index, true)));
  return found;
}

/** The number of solutions, up to `limit`. The default tells none, one and many apart. */
export function count(puzzle: string, limit = 2, options: Options = {}): Promise<number> {
  return run(options, { reads: true }, (job) => countEach(job, job.put([puzzle]), limit)[0]);
}

export function countAll(
  puzzles: readonly string[],
  limit = 2,
  options: Options = {},
): Promise<number[]> {
  return run(options, { reads: true }, (job) => countEach(job, job.put(puzzles), limit));
}

/** A puzzle's solutions, up to `limit` of them. */
export function solutions(puzzle: string, limit: number, options: Options = {}): Promise<string[]> {
  return run(options, { reads: true, writes: true }, (job) => {
    const grid = job.put([puzzle]);
    const [count] = countEach(job, grid, limit);
    const cells = job.roomForStrings(count);
    job.require(job.c.sudoku_wasm_list_solutions(grid.cells, cells, count, job.options));
    return job.take({ cells, count, spellings: Array(count).fill(grid.spellings?.[0]) });
  });
}

/** What a check found. The grids pass if there are no `faults`. */
export interface Verdict {
  faults: number;
  /** The first ten, in words. */
  firstFaults: string[];
  /** For each grid, whether it is free of faults. */
  passes: boolean[];
}

/** Checks that the grids are finished, valid and distinct; or that each solves its puzzle in `against`. */
export async function check(
  grids: readonly string[],
  options: Options & { against?: readonly string[] } = {},
): Promise<Verdict> {
  requireObject(options);
  const { against, ...rest } = options;
  return run(rest, { reads: true }, (job) => {
    const { c, scope } = job;
    const { cells, count, spellings } = job.put(grids);
    // A puzzle may lack the symbols that show its alphabet, and `from` is the form of the grids.
    const symbols = rest.symbols ?? spellings?.[0]?.symbols ?? "1-9a";
    const reader = new Job(scope, { ...rest, symbols, from: undefined });
    const puzzles = against === undefined ? { cells: 0, count } : reader.put(against);
    reader.notes.forEach((note) => job.notes.push(note));
    if (puzzles.count !== count)
      throw new SudokuError(
        "argument",
        `there are ${count} grids, but ${puzzles.count} in against`,
      );
    const [statuses, report] = [scope.room(4 * count), scope.handle("report")];
    const status = c.sudoku_check_grids(cells, count, puzzles.cells, statuses, job.options, report);
    job.require(status, C.ERROR_INVALID);
    return {
      faults: scope.figure(report, C.REPORT_FAULTS),
      firstFaults: scope.texts(report, "fault"),
      passes: grids.map((_, index) => scope.number(statuses + 4 * index) === C.OK),
    };
  });
}

async function make(name: "create" | "generate", n: number, options: Options): Promise<string[]> {
  requireObject(options);
  const isRandom = name === "generate" || options.random;
  return run(isRandom ? seeded(options) : options, { writes: true }, (job) => {
    const count = Number(whole("n", n));
    const cells = job.roomForStrings(count);
    job.require(job.c[`sudoku_${name}_grids`](cells, count, job.options, 0));
    return job.take({ cells, count });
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
export async function canonical(grid: string): Promise<string> {
  return (await canonicalAll([grid]))[0];
}

export function canonicalAll(grids: readonly string[], options: Options = {}): Promise<string[]> {
  return run(options, { reads: true, writes: true }, (job) => {
    const { cells, count } = job.put(grids);
    job.require(job.c.sudoku_canonical_grids(cells, count, cells, job.options, 0));
    // Not as they were spelled, or equivalent grids would differ.
    return job.take({ cells, count });
  });
}

/** The puzzles in some text, or in a file's bytes. */
export function parse(
  text: string | Uint8Array | ArrayBuffer,
  options: Options = {},
): Promise<string[]> {
  return run(options, { writes: true }, (job) => job.take(job.parse(text)));
}

/** The text that a file of these grids would have: by default, in the course format. */
export function format(grids: readonly string[], options: Options = {}): Promise<string> {
  return run(options, { reads: true }, (job) => {
    const read = job.put(grids);
    job.keepSymbols(read);
    return job.write("format", read);
  });
}
