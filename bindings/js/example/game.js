// A game in progress, and its keeping over a reload.

/** @typedef {{ position: string, marks: number[][] }} State */
/** @typedef {{ puzzle: string, label: string, states: State[] }} Game The last state is the present one. */

const KEY = "libsudoku game";
const MOST_UNDOS = 500;

/** @type {(puzzle: string, label: string) => Game} */
export const start = (puzzle, label) => ({
  puzzle,
  label,
  states: [{ position: puzzle, marks: Array.from(puzzle, () => []) }],
});

/** @type {(game: Game) => State} */
export const now = (game) => game.states[game.states.length - 1];

/** @type {(game: Game, state: State) => Game} */
export function advance(game, state) {
  const isNew = JSON.stringify(state) !== JSON.stringify(now(game));
  return isNew ? { ...game, states: [...game.states.slice(-MOST_UNDOS), state] } : game;
}

/** @type {(game: Game) => Game} */
export const undo = (game) => ({
  ...game,
  states: game.states.slice(0, Math.max(game.states.length - 1, 1)),
});

/** @type {(a: number, b: number) => boolean} */
function shareHouse(a, b) {
  /** @type {(cell: number) => number[]} */
  const houses = (cell) => [
    Math.floor(cell / 9),
    cell % 9,
    Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  ];
  return houses(a).some((house, kind) => house === houses(b)[kind]);
}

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
      other === cell ? [] : digits.filter((own) => own !== digit || !shareHouse(cell, other)),
    ),
  });
}

/** @type {(game: Game, cell: number, digit: number) => Game} */
export function toggleMark(game, cell, digit) {
  const { position, marks } = now(game);
  if (position[cell] !== "0") return game;
  const own = marks[cell];
  const toggled = own.includes(digit) ? own.filter((other) => other !== digit) : [...own, digit];
  return advance(game, {
    position,
    marks: marks.map((digits, at) => (at === cell ? toggled : digits)),
  });
}

/** @type {(game: Game) => void} */
export function save(game) {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // With no storage, the game lasts until the page is closed.
  }
}

/** @type {() => Game | null} */
export function saved() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
