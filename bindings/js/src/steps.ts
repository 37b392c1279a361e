// Hints and grades, for strings and for a Puzzle alike.
import { C } from "./header.js";
import type { Job } from "./job.js";
import { type Scope, SudokuError } from "./native.js";
import { constants, type Difficulty } from "./options.js";

/** Classic 9x9 goes by its score, and any other shape by the hardest technique that it needs. */
export interface Grade {
  difficulty: Difficulty;
  /** Null for an extreme or a finished puzzle. */
  technique: string | null;
}

/** How far a player has got. A position is a string, or for a Puzzle an array of digits. */
export interface Progress<Position = string> {
  /** The clues and the player's digits. */
  position?: Position;
  /** For each cell, the digits pencilled in it. */
  marks?: readonly (readonly number[])[];
}

export type Candidate = [cell: number, digit: number];

/** The next step, or the mistake to undo first. */
export interface Hint<Position = string> {
  kind: "place" | "remove" | "wrong digit" | "missing candidate" | "finished";
  technique: string | null;
  /** 0 if Sudoku Explainer's scale lacks its technique or its shape. */
  rating: number;
  /** Where to look; that and the technique; and the whole step, which may be several lines. */
  where: string;
  which: string;
  text: string;
  place: Candidate[];
  remove: Candidate[];
  pattern: Candidate[];
  mistake: Candidate[];
  /** Those that the reasoning is in. */
  cells: number[];
  /** They count from 0 through the rows, the columns, the boxes and any others. */
  houses: number[];
  /** The other houses that the pattern acts on. */
  cover_houses: number[];
  /** The cells of `houses`, with any cage or line; and those of `cover_houses`. */
  area: number[];
  cover_area: number[];
  /** A chain in Eureka notation. */
  eureka: string | null;
  /** Each is the candidates that a chain takes as one. */
  nodes: Candidate[][];
  links: { from: Candidate; to: Candidate; kind: "weak" | "strong" | "inner"; branch: number }[];
  /** The board with the step drawn on it. */
  svg: string;
  /** The game once the step is taken. */
  position: Position;
  marks: number[][];
}

/** Refuses a property that would be ignored. A hint will do, as the game once it is taken. */
export function checked<Position>(progress: Progress<Position>): Progress<Position> {
  const isKnown = (key: string) => "kind" in progress || key === "position" || key === "marks";
  const other = Object.keys(progress).find((key) => !isKnown(key));
  if (other) throw new SudokuError("argument", `progress has a position and marks, not ${other}`);
  return progress;
}

/** Gives NULL for none. */
export function putMarks(scope: Scope, marks: Progress["marks"], side: number): number {
  if (!marks) return 0;
  const isDigit = (digit: number) => Number.isInteger(digit) && digit >= 1 && digit <= side;
  const isCell = (own: unknown) => Array.isArray(own) && own.every(isDigit);
  if (!Array.isArray(marks) || marks.length !== side ** 2 || !marks.every(isCell))
    throw new SudokuError("argument", `marks are ${side ** 2} arrays of digits from 1 to ${side}`);
  const sets = scope.room(2 * marks.length);
  const { words } = scope;
  const add = (set: number, digit: number) => set | (1 << (digit - 1));
  marks.forEach((own, cell) => words.setUint16(sets + 2 * cell, own.reduce(add, 0), true));
  return sets;
}

export function takeMarks(scope: Scope, sets: number, side: number): number[][] {
  const [{ words }, marks] = [scope, [] as number[][]];
  for (let cell = 0; cell < side * side; cell++) {
    const digits = [];
    for (let set = words.getUint16(sets + 2 * cell, true); set; set &= set - 1)
      digits.push(32 - Math.clz32(set & -set));
    marks.push(digits);
  }
  return marks;
}

export function wantAllSteps(job: Job): Job {
  job.scope.require(job.c.sudoku_options_set(job.options, C.OPTION_ALL_STEPS, 1n));
  return job;
}

/** Those that were found together. Each leaves its digits in `after`, for `position` to take. */
export function hintsIn<Position>(
  scope: Scope,
  step: number,
  after: number,
  position: () => Position,
  draw: (step: number, ...room: number[]) => number = scope.c.sudoku_step_draw,
): Hint<Position>[] {
  const { c } = scope;
  return Array.from({ length: c.sudoku_step_get(step, C.STEP_COUNT) }, (_, index) => {
    // The first is selected already.
    if (index > 0) scope.require(c.sudoku_step_select(step, index));
    const side = c.sudoku_step_get(step, C.STEP_SIDE);
    const left = scope.room(2 * side ** 2);
    scope.require(c.sudoku_step_result(step, after, left));
    return Object.assign(JSON.parse(scope.text(c.sudoku_step_text(step, C.TEXT_JSON))), {
      svg: scope.sizedText((...room) => draw(step, ...room)),
      position: position(),
      marks: takeMarks(scope, left, side),
    });
  });
}

export function graded(job: Job, call: "grade_grid" | "puzzle_grade", puzzle: number): Grade {
  const { c, scope } = job;
  const [difficulty, technique] = [scope.room(4), scope.room(4)];
  job.require(c[`sudoku_${call}`](puzzle, difficulty, technique, job.options));
  const [name] = constants("DIFFICULTY").find(([, code]) => code === scope.number(difficulty))!;
  const hardest = scope.number(technique);
  return {
    difficulty: name as Difficulty,
    technique: hardest > 0 ? scope.text(c.sudoku_technique_name(hardest)) : null,
  };
}
