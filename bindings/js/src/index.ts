export * from "./book.js";
export * from "./constraints.js";
export * from "./game.js";
export { type ErrorCode, load, SudokuError } from "./native.js";
export type { Difficulty, Options } from "./options.js";
export * from "./puzzles.js";
