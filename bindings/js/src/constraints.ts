// A puzzle with cages, lines, dots or other constraints. Cells are counted row by row from 0.
import { C } from "./header.js";
import { type Job, run } from "./job.js";
import { type Scope, SudokuError } from "./native.js";
import { cString, nativeShape, type Options, requireObject, seeded, whole } from "./options.js";
import {
  checked,
  type Grade,
  graded,
  type Hint,
  hintsIn,
  type Progress,
  putMarks,
  takeMarks,
  wantAllSteps,
} from "./steps.js";

/** A rule by its name, such as "Cage", with its cells and its numbers. */
export interface Constraint {
  readonly rule: string;
  readonly cells: readonly number[];
  readonly numbers: readonly number[];
}

/** What a puzzle is made of. A Puzzle will do, and so will what JSON or a worker has made of one. */
export interface PuzzleParts {
  /** A side and its boxes, as in 6 or "8:4x2". Without it, `cells` or `regions` show the side. */
  shape?: number | string;
  variants?: ("diagonal" | "windoku")[];
  /** The givens, 0 for a blank. */
  cells?: readonly number[];
  /** Each cell's region from 1, in place of the boxes; or all 0 for none. */
  regions?: readonly number[];
  constraints?: readonly (Pick<Constraint, "rule"> & Partial<Constraint>)[];
}

/** The options of a call on a puzzle, which has its own shape. */
export type PuzzleOptions = Omit<Options, "shape" | "variants">;

type Kind = typeof Uint8Array | typeof Int32Array | typeof Uint32Array;

/** Copies numbers in. One that `kind` would change is refused. */
function putNumbers(scope: Scope, kind: Kind, name: string, values: readonly number[]): number {
  if (!Array.isArray(values) && !ArrayBuffer.isView(values))
    throw new SudokuError("argument", `expected an array of ${name}s, not ${values}`);
  const typed = new kind(values);
  const wrong = typed.findIndex((value, place) => value !== values[place]);
  if (wrong >= 0)
    throw new SudokuError(
      "argument",
      `a ${name} cannot be the ${typeof values[wrong]} ${values[wrong]}`,
    );
  return scope.put(new Uint8Array(typed.buffer));
}

/** The library's puzzle, for the length of one call. */
function build(scope: Scope, parts: PuzzleParts): number {
  const { c } = scope;
  const { cells, regions, variants = [], constraints = [] } = parts;
  const size = (cells ?? regions)?.length ?? 81;
  const [side, isJigsaw] = [Math.sqrt(size), regions?.some((region) => region !== 0)];
  if (!Number.isInteger(side)) throw new SudokuError("argument", `${size} cells are not a square`);
  const shape = nativeShape(scope, {
    shape: parts.shape ?? (regions ? `${side}:none` : side),
    variants: isJigsaw ? [...variants, "jigsaw"] : variants,
  });
  const wanted = c.sudoku_shape_bytes(shape) / (isJigsaw ? 2 : 1);
  const wrong = [cells, regions].find((numbers) => numbers && numbers.length !== wanted);
  if (wrong) throw new SudokuError("argument", `there are ${wanted} cells, not ${wrong.length}`);
  const grid = [...(cells ?? Array(wanted).fill(0)), ...(isJigsaw ? regions! : [])];
  const handle = scope.handle("puzzle");
  scope.require(c.sudoku_puzzle_set(handle, shape, putNumbers(scope, Uint8Array, "digit", grid)));
  for (const constraint of constraints) {
    requireKeys(constraint, "constraint", ["rule", "cells", "numbers"]);
    const { rule, cells = [], numbers = [] } = constraint;
    const name = cString(scope, "rule", String(rule));
    const places = putNumbers(scope, Uint32Array, "cell", cells);
    const values = putNumbers(scope, Int32Array, "number", numbers);
    scope.require(c.sudoku_puzzle_add(handle, name, places, cells.length, values, numbers.length));
  }
  return handle;
}

/** A misspelt property would lose a clue. */
function requireKeys(object: object, name: string, known: string[]): void {
  if (typeof object !== "object" || !object || Array.isArray(object))
    throw new SudokuError("argument", `a ${name} is an object, not ${object}`);
  const unknown = Object.keys(object).find((key) => !known.includes(key));
  if (unknown) throw new SudokuError("argument", `a ${name} has no property ${unknown}`);
}

function constraintsOf(scope: Scope, handle: number): Constraint[] {
  const [found, lent] = [[] as Constraint[], scope.room(16)];
  const places = [lent, lent + 4, lent + 8, lent + 12];
  const array = (at: number) => {
    const [start, length] = [scope.number(at) >>> 0, scope.number(at + 4)];
    return Object.freeze(Array.from({ length }, (_, index) => scope.number(start + 4 * index)));
  };
  for (let rule; (rule = scope.c.sudoku_puzzle_constraint(handle, found.length, ...places)); )
    found.push(
      Object.freeze({ rule: scope.text(rule), cells: array(lent), numbers: array(lent + 8) }),
    );
  return found;
}

/** A shape up to 16x16, its givens and its constraints. It is plain data, and never changes. */
export class Puzzle {
  readonly side: number;
  /** The givens, 0 for a blank. */
  readonly cells: readonly number[];
  /** Each cell's box or jigsaw region from 1, or 0 if the shape has none. */
  readonly regions: readonly number[];
  readonly constraints: readonly Constraint[];

  private constructor(scope: Scope, handle: number) {
    if (!scope?.c) throw new SudokuError("argument", "use Puzzle.from or Puzzle.parse");
    this.side = scope.c.sudoku_puzzle_side(handle);
    const size = this.side ** 2;
    const room = scope.room(2 * size);
    scope.require(scope.c.sudoku_puzzle_cells(handle, room, room + size, size));
    this.cells = Object.freeze([...scope.view(room, size)]);
    this.regions = Object.freeze([...scope.view(room + size, size)]);
    this.constraints = Object.freeze(constraintsOf(scope, handle));
    Object.freeze(this);
  }

  /** With no parts, an empty classic 9x9. Diagonals and windows become constraints. */
  static from(parts: PuzzleParts = {}): Promise<Puzzle> {
    return run({}, {}, ({ scope }) => {
      const known = ["shape", "variants", "side", "cells", "regions", "constraints"];
      requireKeys(parts, "puzzle", known);
      if (parts.variants?.some((variant) => !["diagonal", "windoku"].includes(variant)))
        throw new SudokuError("argument", "a puzzle's variants are diagonal and windoku");
      const { side } = parts as Partial<Puzzle>;
      const shape = parts.shape ?? (parts.regions ? undefined : side);
      return new Puzzle(scope, build(scope, { ...parts, shape }));
    });
  }

  /**
   * The one puzzle in ISS text, a killer line, f-puzzles JSON, a link or a plain grid. A note may be
   * of a rule that is only drawn, so without `onNote` it goes to console.warn.
   */
  static async parse(
    text: string | Uint8Array | ArrayBuffer,
    options: Options = {},
  ): Promise<Puzzle> {
    requireObject(options);
    const onNote = options.onNote ?? ((note) => console.warn(`libsudoku: ${note}`));
    return run({ ...options, onNote }, {}, (job) => {
      const { c, scope } = job;
      const [handle, report] = [scope.handle("puzzle"), scope.handle("report")];
      job.require(c.sudoku_puzzle_parse(handle, ...scope.putText(text), job.options, report));
      job.keepNotes(report);
      return new Puzzle(scope, handle);
    });
  }

  /** n puzzles, of any variant, which by default each have one solution. */
  static async generate(n: number, options: Options = {}): Promise<Puzzle[]> {
    return run(seeded(options), {}, (job) => {
      const { c, scope } = job;
      const length = Number(whole("n", n));
      const list = scope.room(4 * length);
      const handles = Array.from({ length }, () => scope.handle("puzzle"));
      new Int32Array(c.memory.buffer, list, length).set(handles);
      job.require(c.sudoku_puzzle_generate(list, length, job.options, 0));
      return handles.map((handle) => new Puzzle(scope, handle));
    });
  }

  /** A puzzle in which the cell has this digit, or with 0 is blank. */
  withGiven(cell: number, digit: number): Promise<Puzzle> {
    return this.run({}, ({ c, scope }, handle) => {
      putNumbers(scope, Uint32Array, "cell", [cell]);
      putNumbers(scope, Uint8Array, "digit", [digit]);
      scope.require(c.sudoku_puzzle_set_given(handle, cell, digit));
      return new Puzzle(scope, handle);
    });
  }

  /** A puzzle with one more, as in `withConstraint("Cage", [0, 1, 9], [7])`. */
  withConstraint(
    rule: string,
    cells: readonly number[] = [],
    numbers: readonly number[] = [],
  ): Promise<Puzzle> {
    return Puzzle.from({ ...this, constraints: [...this.constraints, { rule, cells, numbers }] });
  }

  private async run<T>(options: PuzzleOptions, work: (job: Job, handle: number) => T): Promise<T> {
    requireObject(options);
    if ("shape" in options || "variants" in options)
      throw new SudokuError("argument", "a Puzzle has its own shape");
    return run(options, {}, (job) => work(job, build(job.scope, this)));
  }

  /** A solution; of several, always the same one. With none, the error's code is "unsolvable". */
  solve(options: PuzzleOptions = {}): Promise<number[]> {
    return this.run(options, (job, handle) => {
      const size = this.cells.length;
      const solution = job.scope.room(size);
      job.require(job.c.sudoku_puzzle_solve(handle, solution, size, job.options, 0));
      return [...job.scope.view(solution, size)];
    });
  }

  /** The number of solutions, up to `limit`. The default tells none, one and many apart. */
  count(limit = 2, options: PuzzleOptions = {}): Promise<number> {
    return this.run(options, (job, handle) => countOf(job, handle, limit));
  }

  /** Its solutions, up to `limit` of them. */
  solutions(limit: number, options: PuzzleOptions = {}): Promise<number[][]> {
    return this.run(options, (job, handle) => {
      const [length, size] = [countOf(job, handle, limit), this.cells.length];
      const room = job.scope.room(length * size);
      job.require(job.c.sudoku_wasm_puzzle_solutions(handle, room, length, job.options));
      return Array.from({ length }, (_, index) => [...job.scope.view(room + index * size, size)]);
    });
  }

  /** The grid solves it if there are no `faults`. `firstFaults` says what is broken. */
  check(
    grid: readonly number[],
    options: PuzzleOptions = {},
  ): Promise<{ faults: number; firstFaults: string[] }> {
    return this.run(options, (job, handle) => {
      const { c, scope } = job;
      const [cells, report] = [
        putNumbers(scope, Uint8Array, "digit", grid),
        scope.handle("report"),
      ];
      const status = c.sudoku_puzzle_check(handle, cells, grid.length, job.options, report);
      job.require(status, C.ERROR_INVALID);
      return {
        faults: scope.figure(report, C.REPORT_FAULTS),
        firstFaults: scope.texts(report, "fault"),
      };
    });
  }

  /** As a file would have it: by default as ISS text. The format "link" opens in SudokuPad. */
  format(options: PuzzleOptions = {}): Promise<string> {
    return this.run(options, (job, handle) => textOf(job, "format", handle));
  }

  /** How hard it is. It must have one solution. */
  grade(options: PuzzleOptions = {}): Promise<Grade> {
    return this.run(options, (job, handle) => graded(job, "puzzle_grade", handle));
  }

  /** Its board, and then each step of its solution. */
  explain(options: PuzzleOptions = {}): Promise<string> {
    return this.run(options, (job, handle) => textOf(job, "explain", handle));
  }

  /** For each blank, the digits that are not yet in its houses, its cage or the like. */
  candidates(position: readonly number[] = this.cells): Promise<number[][]> {
    return this.run({}, ({ c, scope }, handle) => {
      const cells = putNumbers(scope, Uint8Array, "digit", position);
      const sets = scope.room(2 * position.length);
      scope.require(c.sudoku_puzzle_candidates(handle, cells, sets, position.length));
      return takeMarks(scope, sets, this.side);
    });
  }

  /** The easiest next step. With no marks in a cell, it counts as not yet marked. */
  hint(
    progress: Progress<readonly number[]> = {},
    options: PuzzleOptions = {},
  ): Promise<Hint<number[]>> {
    return this.run(options, (job, handle) => hintsOf(job, handle, this, progress)[0]);
  }

  /** Every step of a position, and so perhaps none. */
  hints(
    progress: Progress<readonly number[]> = {},
    options: PuzzleOptions = {},
  ): Promise<Hint<number[]>[]> {
    return this.run(options, (job, handle) => hintsOf(wantAllSteps(job), handle, this, progress));
  }
}

function textOf(job: Job, call: "format" | "explain", handle: number): string {
  const write = job.c[`sudoku_puzzle_${call}`];
  return job.scope.sizedText((...room) => write(handle, ...room, job.options, 0), job);
}

function hintsOf(
  job: Job,
  handle: number,
  puzzle: Puzzle,
  progress: Progress<readonly number[]>,
): Hint<number[]>[] {
  const { c, scope } = job;
  const { position = puzzle.cells, marks } = checked(progress);
  const cells = putNumbers(scope, Uint8Array, "digit", position);
  const [sets, step] = [putMarks(scope, marks, puzzle.side), scope.handle("step")];
  job.require(c.sudoku_puzzle_next_step(handle, cells, sets, position.length, step, job.options));
  return hintsIn(scope, step, cells, () => [...scope.view(cells, position.length)]);
}

function countOf(job: Job, handle: number, limit: number): number {
  const count = job.scope.room(8);
  job.require(job.c.sudoku_puzzle_count(handle, whole("limit", limit), count, job.options, 0));
  return Number(job.scope.words.getBigUint64(count, true));
}
