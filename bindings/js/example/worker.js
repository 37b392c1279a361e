// The work that may take long.
import { Puzzle } from "../dist/index.js";
import { now, partsOf, start } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Record<string, import("../dist/index.js").Options>} */
const KINDS = {
  classic: {},
  small: { shape: 6 },
  jigsaw: { variants: ["jigsaw"] },
  killer: { variants: ["killer"] },
};

/** @param {Puzzle} puzzle */
async function gameOf(puzzle) {
  const { cells, regions, constraints } = puzzle;
  return start(cells.join(""), (await puzzle.grade()).difficulty, { regions, constraints });
}

/**
 * Bare digits do not say what their shape is, so each is tried.
 * @param {string} text
 */
async function parse(text) {
  const failures = [];
  for (const kind of [KINDS.classic, KINDS.small, KINDS.jigsaw]) {
    /** @type {string[]} */
    const notes = [];
    const reading = { skipSolutions: true, onNote: notes.push.bind(notes) };
    try {
      return {
        puzzle: await Puzzle.parse(text, { ...kind, ...reading, symbols: "decimal" }),
        notes,
      };
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}

const jobs = {
  /** @type {(kind: string, difficulty: import("../dist/index.js").Difficulty) => Promise<{ game: Game, notes: string[] }>} */
  async make(kind, difficulty) {
    const symmetry = kind === "killer" ? "none" : "rotate180";
    const [puzzle] = await Puzzle.generate(1, { ...KINDS[kind], difficulty, symmetry });
    return { game: await gameOf(puzzle), notes: [] };
  },
  /** @param {string} text */
  async open(text) {
    const { puzzle, notes } = await parse(text);
    const other = puzzle.constraints.find(({ rule }) => rule !== "Cage");
    if (other) throw new Error(`this page knows cages, but not the rule ${other.rule}`);
    if (puzzle.side > 9) throw new Error("this page has no digits above 9");
    return { game: await gameOf(puzzle), notes };
  },
  /** @param {Game} game */
  async hint(game) {
    const { position, marks } = now(game);
    const puzzle = await Puzzle.from(partsOf(game));
    const progress = { position: Array.from(position, Number), marks };
    return puzzle.hint(progress, { style: "player", partialMarks: true });
  },
};

/** @typedef {typeof jobs} Jobs */

onmessage = async ({ data: [name, ...values], ports: [port] }) => {
  try {
    port.postMessage({ result: await Reflect.apply(Reflect.get(jobs, name), null, values) });
  } catch (error) {
    port.postMessage({ error: /** @type {Error} */ (error).message });
  }
};
