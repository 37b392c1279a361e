// Keeps the game over a reload, and in step with other tabs. Only a move or a new game writes.
import { hasMoves } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const PRESENT = "libsudoku game";
const PREVIOUS = "libsudoku previous game";

/** @type {string | null} The text that this tab last read or wrote. */
let known = null;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string) => boolean} */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(text: string | null) => Game | null} */
function gameIn(text) {
  try {
    /** @type {Game} */
    const game = JSON.parse(text ?? "");
    const size = game.puzzle.length;
    const isWhole = game.states.every(
      ({ position, marks }) => position.length === size && marks.length === size,
    );
    const hasClues = game.rules || /[1-9]/.test(game.puzzle);
    return isWhole && hasClues && game.states.length > 0 ? game : null;
  } catch {
    return null;
  }
}

/** Whether another tab has saved since this one looked. */
export const isBehind = () => read(PRESENT) !== known;

export const saved = () => gameIn((known = read(PRESENT)));

export const previous = () => gameIn(read(PREVIOUS));

/**
 * Gives false if there is no storage. The game then lasts until the page is closed.
 * @param {Game} game
 */
export function save(game) {
  const text = JSON.stringify(game);
  if (!write(PRESENT, text)) return false;
  known = text;
  return true;
}

/** Keeps what is saved as the previous game, even if it cannot be read, unless it has no moves. */
export function setAside() {
  const game = gameIn(known);
  if (known && (!game || hasMoves(game))) write(PREVIOUS, known);
}
