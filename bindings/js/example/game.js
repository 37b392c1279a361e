// A game in progress, and its moves. Each move gives a new game.

/** @typedef {{ position: string, marks: number[][] }} State A digit for each cell, 0 for a blank. */
/** @typedef {Pick<import("../dist/index.js").Puzzle, "regions" | "constraints">} Rules */
/**
 * @typedef {object} Game
 * @property {string} puzzle
 * @property {string} label Its difficulty.
 * @property {Rules} [rules] Without them it is classic 9x9.
 * @property {State[]} states The last is the present one.
 * @property {State[]} [undone] The last is the next to redo.
 */

const MOST_UNDOS = 500;
const BOXES = Array.from(
  { length: 81 },
  (_, cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3) + 1,
);

/** @type {(puzzle: string, label: string, rules?: Rules) => Game} */
export const start = (puzzle, label, rules) => ({
  puzzle,
  label,
  rules,
  states: [{ position: puzzle, marks: Array.from(puzzle, () => []) }],
});

/** @type {(game: Game) => State} */
export const now = (game) => game.states[game.states.length - 1];

/** @type {(game: Game) => number} */
export const sideOf = (game) => Math.sqrt(game.puzzle.length);

/** @type {(game: Game) => Rules} */
export const rulesOf = (game) => game.rules ?? { regions: BOXES, constraints: [] };

/**
 * What `Puzzle.from` takes.
 * @type {(game: Game) => import("../dist/index.js").PuzzleParts}
 */
export const partsOf = (game) => ({ ...game.rules, cells: Array.from(game.puzzle, Number) });

/** @type {(game: Game) => boolean} */
export const hasMoves = (game) => game.states.length > 1 || Boolean(game.undone?.length);

/** @type {(game: Game, state: State) => Game} */
export function advance(game, state) {
  if (JSON.stringify(state) === JSON.stringify(now(game))) return game;
  return { ...game, states: [...game.states.slice(-MOST_UNDOS), state], undone: [] };
}

/** @type {(game: Game) => Game} */
export function undo(game) {
  const { states, undone = [] } = game;
  if (states.length === 1) return game;
  return { ...game, states: states.slice(0, -1), undone: [...undone, now(game)] };
}

/** @type {(game: Game) => Game} */
export function redo(game) {
  const { states, undone = [] } = game;
  return { ...game, states: [...states, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}

/** @type {(game: Game, a: number, b: number) => boolean} */
function mustDiffer(game, a, b) {
  const side = sideOf(game);
  const { regions, constraints } = rulesOf(game);
  const shareLine = Math.floor(a / side) === Math.floor(b / side) || a % side === b % side;
  const shareCage = () => constraints.some(({ cells }) => cells.includes(a) && cells.includes(b));
  return a !== b && (shareLine || (regions[a] > 0 && regions[a] === regions[b]) || shareCage());
}

/**
 * Whether a cell's digit is repeated, or is in a full cage with the wrong sum.
 * @type {(game: Game, cell: number) => boolean}
 */
export function isClashing(game, cell) {
  const digits = Array.from(now(game).position, Number);
  /** @type {(cage: Rules["constraints"][0]) => boolean} */
  const hasWrongSum = ({ cells, numbers: [sum] }) =>
    sum > 0 &&
    cells.includes(cell) &&
    cells.every((own) => digits[own] > 0) &&
    cells.reduce((total, own) => total + digits[own], 0) !== sum;
  const isRepeated = digits.some(
    (digit, other) => digit > 0 && digit === digits[cell] && mustDiffer(game, cell, other),
  );
  return isRepeated || rulesOf(game).constraints.some(hasWrongSum);
}

/** @type {(game: Game) => boolean} */
export const isSolved = (game) =>
  [...now(game).position].every((digit, cell) => digit !== "0" && !isClashing(game, cell));

/**
 * Enters a digit, and rubs it out of the marks that it rules out. 0 clears the cell.
 * @type {(game: Game, cell: number, digit: number) => Game}
 */
export function fill(game, cell, digit) {
  if (game.puzzle[cell] !== "0") return game;
  const { position, marks } = now(game);
  return advance(game, {
    position: position.slice(0, cell) + digit + position.slice(cell + 1),
    marks: marks.map((digits, other) =>
      other === cell ? [] : digits.filter((own) => own !== digit || !mustDiffer(game, cell, other)),
    ),
  });
}

/** @type {(game: Game, change: (digits: number[], cell: number) => number[]) => Game} */
export function changeMarks(game, change) {
  const { position, marks } = now(game);
  return advance(game, {
    position,
    marks: marks.map((digits, cell) => (position[cell] === "0" ? change(digits, cell) : digits)),
  });
}

/** @type {(game: Game, cell: number, digit: number) => Game} */
export const toggleMark = (game, cell, digit) =>
  changeMarks(game, (digits, own) => {
    if (own !== cell) return digits;
    return digits.includes(digit) ? digits.filter((other) => other !== digit) : [...digits, digit];
  });

/**
 * Rubs out one of the candidates that a hint removes. They may be only in its picture, so the cells
 * first get the marks that they have there.
 * @type {(game: Game, hint: import("../dist/index.js").Hint<number[]>, cell: number, digit: number) => Game}
 */
export const obey = (game, hint, cell, digit) => {
  const isFilledIn = now(game).marks.every((digits, own) =>
    hint.marks[own].every((one) => digits.includes(one)),
  );
  return changeMarks(game, (digits, own) => {
    const going = hint.remove.filter(([at]) => at === own).map(([, one]) => one);
    const shown = isFilledIn ? digits : [...hint.marks[own], ...going].sort();
    return shown.filter((one) => own !== cell || one !== digit);
  });
};
