// Scores, grades, hints and pictures. Cells are counted row by row from 0.
import { C } from "./header.js";
import { Job, run } from "./job.js";
import { constants, type Difficulty, type Options, variantsOf } from "./options.js";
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

export type { Candidate, Grade, Hint, Progress } from "./steps.js";

/** On Sudoku Explainer's scale of 1.0 to 11.9. A figure above the `ceiling` is Infinity. */
export interface Score {
  score: number;
  /** The hardest step up to the first placement. */
  pearl: number;
  /** The first step. */
  diamond: number;
  /** Null if a ceiling has left it unknown. */
  difficulty: Difficulty | null;
  /** That of the hardest step. */
  technique: string;
}

/** A level from 1 to 3, which is rougher than a score, and the hardest technique needed. */
export interface Rating {
  level: 1 | 2 | 3;
  technique: string;
}

/** The cells of the clues and of the player's digits, and the marks, as sudoku_draw takes them. */
function putGame(job: Job, clues: number, progress: Progress | string): [number, number, number] {
  const { position, marks } = checked(
    typeof progress === "string" ? { position: progress } : progress,
  );
  const digits = position === undefined ? clues : job.put([position]).cells;
  return [clues, digits, putMarks(job.scope, marks, job.side)];
}

/** How hard a puzzle is. It must have one solution. */
export function score(puzzle: string, options: Options = {}): Promise<Score> {
  return run(options, { reads: true }, (job) => {
    const { c, scope } = job;
    const [tenths, technique] = [scope.room(3), scope.room(4)];
    job.require(c.sudoku_score_grid(job.put([puzzle]).cells, tenths, technique, job.options));
    const [score, pearl, diamond] = scope.view(tenths, 3);
    const named = constants("DIFFICULTY").find(
      ([, code]) => code === c.sudoku_difficulty_of(score),
    )!;
    const isAbove = scope.number(technique) === C.TECHNIQUE_BEYOND;
    const figure = (own: number) => (isAbove && own === score ? Infinity : own / 10);
    return {
      score: figure(score),
      pearl: figure(pearl),
      diamond: figure(diamond),
      difficulty: isAbove && named[0] !== "extreme" ? null : (named[0] as Difficulty),
      technique: scope.text(c.sudoku_technique_name(scope.number(technique))),
    };
  });
}

/** How hard a puzzle of any shape up to 16x16 is. It must have one solution. */
export function grade(puzzle: string, options: Options = {}): Promise<Grade> {
  return run(options, { reads: true }, (job) => graded(job, "grade_grid", job.put([puzzle]).cells));
}

/** A puzzle's level. It must have one solution. */
export function rate(puzzle: string): Promise<Rating> {
  return run({}, { reads: true }, (job) => {
    const { c, scope } = job;
    const [level, technique] = [scope.room(4), scope.room(4)];
    job.require(c.sudoku_rate_grid(job.put([puzzle]).cells, level, technique));
    return {
      level: scope.number(level) as Rating["level"],
      technique: scope.text(c.sudoku_technique_name(scope.number(technique))),
    };
  });
}

/** A puzzle's board, and then each step of its solution. */
export function explain(puzzle: string, options: Options = {}): Promise<string> {
  return run(options, { reads: true }, (job) => job.write("explain_grids", job.put([puzzle])));
}

/** The cells of pencilmarks that have one candidate. */
function putClues(job: Job, sets: number): number {
  const clues = takeMarks(job.scope, sets, 9).map((digits) =>
    digits.length === 1 ? digits[0] : 0,
  );
  return job.scope.put(Uint8Array.from(clues));
}

function findHints(
  job: Job,
  puzzle: string,
  progress: Progress | string,
  options: Options,
): Hint[] {
  const { c, scope, side } = job;
  const read = job.put([puzzle]);
  job.keepSymbols(read);
  const hasMarks = variantsOf(options) & C.VARIANT_PENCILMARKS;
  // A position is plain digits, whatever the form of its puzzle, and has the puzzle's symbols.
  const board = new Job(scope, {
    ...options,
    variants: hasMarks ? undefined : options.variants,
    from: undefined,
    symbols: options.symbols ?? read.spellings?.[0]?.symbols ?? (side > 9 ? "1-9a" : undefined),
  });
  const game = putGame(board, hasMarks ? putClues(job, read.cells) : read.cells, progress);
  const step = scope.handle("step");
  job.require(c.sudoku_next_step(read.cells, game[1], game[2], step, job.options));
  // A jigsaw's regions stay after its digits.
  const after = scope.put(scope.view(game[0], board.bytes).slice());
  const position = () => board.take({ cells: after, count: 1 })[0];
  const isClassic =
    ["9", "9:3x3"].includes(String(options.shape ?? 9)) && variantsOf(options) === hasMarks;
  // Only this drawing has the player's marks beside a step that needs none.
  const withMarks = (...rest: number[]) => c.sudoku_draw(...game, ...rest);
  return hintsIn(scope, step, after, position, isClassic ? withMarks : undefined);
}

/** The easiest next step. With no marks in a cell, it counts as not yet marked. */
export function hint(
  puzzle: string,
  progress: Progress | string = {},
  options: Options = {},
): Promise<Hint> {
  return run(
    options,
    { reads: true, writes: true },
    (job) => findHints(job, puzzle, progress, options)[0],
  );
}

/** Every step of a position, and so perhaps none. */
export function hints(
  puzzle: string,
  progress: Progress | string = {},
  options: Options = {},
): Promise<Hint[]> {
  return run(options, { reads: true, writes: true }, (job) =>
    findHints(wantAllSteps(job), puzzle, progress, options),
  );
}

/** A classic 9x9 board in SVG. */
export function draw(puzzle: string, progress: Progress | string = {}): Promise<string> {
  return run({}, { reads: true }, (job) => {
    const game = putGame(job, job.put([puzzle]).cells, progress);
    return job.scope.sizedText((...room) => job.c.sudoku_draw(...game, 0, ...room));
  });
}

/** For each blank, the digits that are not yet in its houses. */
export function candidates(grid: string, options: Options = {}): Promise<number[][]> {
  // `grids.map(candidates)` passes an index.
  return run(typeof options === "number" ? {} : options, { reads: true }, (job) => {
    const sets = job.scope.room(2 * job.side ** 2);
    job.require(job.c.sudoku_candidates_grid(job.put([grid]).cells, sets, job.options));
    return takeMarks(job.scope, sets, job.side);
  });
}

/** The cells whose digit is repeated in a row, column or box. */
export function clashes(grid: string): Promise<number[]> {
  return run({}, { reads: true }, (job) => {
    const flags = job.scope.room(81);
    job.require(job.c.sudoku_check_grid(job.put([grid]).cells, flags, 0), C.ERROR_INVALID);
    return [...job.scope.view(flags, 81)].flatMap((flag, cell) => (flag ? [cell] : []));
  });
}
