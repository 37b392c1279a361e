// Compiled against the installed package.
import { check, generate, grade, hint, hints, Puzzle, solve, SudokuError } from "libsudoku";

const [puzzle] = await generate(1, { difficulty: "hard", blanks: [50, 55] });
export const solution: string = await solve(puzzle);
export const { faults } = await check([solution], { against: [puzzle], refuseUnused: true });
export const next = await hint(puzzle, await hint(puzzle));
export const isClash = (error: unknown) =>
  error instanceof SudokuError && error.code === "unsolvable";
const caged = await Puzzle.from({
  shape: 4,
  constraints: [{ rule: "Cage", cells: [0], numbers: [1] }],
});
export const digits: number[] = await (await Puzzle.from(caged)).solve({ effort: 9 });
export const position: number[] = (await caged.hint(await caged.hint())).position;
export const all = await hints(puzzle, next, { style: "player", partialMarks: true });
export const technique: string | null = (await grade(puzzle, { variants: ["diagonal"] })).technique;
// @ts-expect-error A puzzle's position is an array.
await caged.hint(next);
// @ts-expect-error A puzzle has its own shape.
await caged.count(2, { shape: 9 });
// @ts-expect-error There is no such difficulty.
await generate(1, { difficulty: "evil" });
