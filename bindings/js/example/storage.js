// Keeps the game over a reload, and in step with other tabs. Only a move or a new game writes.
import { hasMoves, isSolved } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const PRESENT = "libsudoku game";
const PREVIOUS = "libsudoku previous games";
const UNDOS_SET_ASIDE = 10;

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

/** The unfinished games, a line each, in the order of going back to them. */
const waiting = () => read(PREVIOUS)?.split("\n").filter(Boolean) ?? [];

export const previous = () => gameIn(waiting().find(gameIn) ?? null);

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

/** What is worth keeping of the saved game: all of one that cannot be read, and none of a solved one. */
function unfinished() {
  const game = gameIn(known);
  if (!game) return known ? [known] : [];
  if (!hasMoves(game) || isSolved(game)) return [];
  const [states, undone] = [game.states, game.undone].map((all) => all?.slice(-UNDOS_SET_ASIDE));
  return [JSON.stringify({ ...game, states, undone })];
}

/**
 * Makes way for `next`. If that was waiting, the saved game goes last, so that each has its turn.
 * @param {Game} next
 */
export function setAside(next) {
  const [all, text] = [waiting(), JSON.stringify(next)];
  const others = all.filter((other) => other !== text);
  const games = all.includes(text) ? [...others, ...unfinished()] : [...unfinished(), ...all];
  write(PREVIOUS, games.join("\n"));
}
