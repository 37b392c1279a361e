// Classic grids as 81 digits, four cells at a time. The library's reader and writer are slow to start.
import { LONGEST_TEXT, type Scope } from "./native.js";

const CELLS = 81;
/** Each byte of a word is "0". */
const ZEROS = 0x30303030;

/** The room that `putDigits` needs after its last grid. */
export const SPARE_BYTES = 4;

const isOneGrid = (text: unknown) => typeof text === "string" && text.length === CELLS;

/** Writes their cells, if they are all just digits and dots. If not, it may leave anything there. */
export function putDigits(scope: Scope, puzzles: readonly string[], cells: number): boolean {
  const length = puzzles.length * CELLS;
  if (length > LONGEST_TEXT || !puzzles.every(isOneGrid)) return false;
  if (scope.encode(puzzles.join(""), cells, length) !== length) return false;
  const { words } = scope;
  words.setInt32(cells + length, ZEROS);
  let wrong = 0;
  for (let at = cells; at < cells + length; at += 4) {
    const characters = words.getInt32(at, true);
    // A dot lacks a bit that all digits have, and is two before "0". So is "/" before "1".
    const dots = (~characters >>> 4) & 0x01010101;
    const digits = (characters + 2 * dots) ^ ZEROS;
    const aboveNine = (digits | (digits + 0x06060606)) & 0xf0f0f0f0;
    wrong |= aboveNine | (digits & dots);
    words.setInt32(at, digits, true);
  }
  return wrong === 0;
}

/** A string for each grid, with 0 for a blank. */
export function takeDigits(scope: Scope, cells: number, count: number): string[] {
  const length = count * CELLS;
  scope.requireString(length);
  const characters = scope.room(length + SPARE_BYTES);
  const { bytes, words } = scope;
  bytes.copyWithin(characters, cells, cells + length);
  for (let at = characters; at < characters + length; at += 4)
    words.setInt32(at, words.getInt32(at, true) | ZEROS, true);
  const [text, grids] = [scope.decode(characters, length), [] as string[]];
  for (let at = 0; at < length; at += CELLS) grids.push(text.slice(at, at + CELLS));
  return grids;
}
