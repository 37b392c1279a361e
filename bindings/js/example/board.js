// Shows a game: the library's picture of the puzzle, with the player's digits and marks over it.
import { Puzzle } from "../dist/index.js";
import { isClashing, now, partsOf, rulesOf, sideOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../dist/index.js").Hint<number[]>} Hint */

/** @type {(id: string) => HTMLInputElement} */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(tag: string, text: unknown, className?: string) => HTMLElement} */
const make = (tag, text, className = "") =>
  Object.assign(document.createElement(tag), { textContent: String(text), className });

/** The colours of a hint's picture, and what each means. */
const COLOURS = {
  "#7ddc8c": "goes here",
  "#ff9d94": "is removed",
  "#9cc4ff": "the pattern, or true",
  "#d9c2f0": "false",
  "#ffc266": "extra candidate",
  "#ffe873": "third colour",
  "#fff3c4": "where to look",
  "#e8f0fb": "where it acts",
  "#ffc9c2": "wrong",
};

/** The rules and clues that are drawn, as JSON. */
let drawn = "";

/** @type {(side: number, tag: string) => HTMLElement[]} */
const numbered = (side, tag) => Array.from({ length: side }, (_, index) => make(tag, index + 1));

/** @param {Game} game */
async function showPuzzle(game) {
  const parts = partsOf(game);
  const wanted = JSON.stringify(parts);
  if (wanted === drawn) return;
  drawn = wanted;
  const side = sideOf(game);
  element("board").style.setProperty("--side", String(side));
  element("rows").replaceChildren(...numbered(side, "span"));
  element("columns").replaceChildren(...numbered(side, "span"));
  element("digits").replaceChildren(...numbered(side, "button"));
  element("cells").replaceChildren(...Array.from(game.puzzle, () => make("button", "")));
  element("picture").replaceChildren();
  try {
    const svg = await (await Puzzle.from(parts)).format({ format: "svg" });
    if (wanted === drawn) element("picture").innerHTML = svg;
  } catch (error) {
    drawn = "";
    throw error;
  }
}

/**
 * The cell that bears a region's number at its lower right corner, which should lie well inside.
 * @type {(game: Game, region: number) => number}
 */
function bearer(game, region) {
  const [side, { regions }] = [sideOf(game), rulesOf(game)];
  /** @type {(cell: number) => boolean} */
  const isInside = (cell) =>
    (cell + 1) % side > 0 &&
    [0, 1, side, side + 1].every((step) => regions[cell + step] === region);
  const inside = regions.findIndex((_, cell) => isInside(cell));
  return inside < 0 ? regions.indexOf(region) : inside;
}

/** @type {(game: Game, chosen: number, hasHint: boolean) => void} */
function showCells(game, chosen, hasHint) {
  const [side, { position, marks }, { regions }] = [sideOf(game), now(game), rulesOf(game)];
  element("cells")
    .querySelectorAll("button")
    .forEach((button, cell) => {
      const digit = position[cell];
      const content =
        digit !== "0" ? digit : marks[cell].length ? `pencilled ${marks[cell].join(" ")}` : "blank";
      button.ariaLabel = `Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}: ${content}`;
      button.tabIndex = cell === chosen ? 0 : -1;
      button.classList.toggle("chosen", cell === chosen);
      button.classList.toggle("alike", !hasHint && digit !== "0" && digit === position[chosen]);
      button.classList.toggle("clash", isClashing(game, cell));
      button.replaceChildren();
      if (digit !== game.puzzle[cell]) button.append(make("span", digit, "digit"));
      for (const mark of digit === "0" ? marks[cell] : []) {
        const place = `${Math.ceil(mark / 3)} / ${((mark - 1) % 3) + 1}`;
        button.appendChild(make("span", mark, "mark")).style.gridArea = place;
      }
      if (hasHint && regions[cell] > 0 && bearer(game, regions[cell]) === cell)
        button.append(make("b", regions[cell], "region"));
    });
}

/** @param {string} svg */
function showStep(svg) {
  element("step").innerHTML = svg;
  const shapes = [...element("step").querySelectorAll("rect, circle")];
  /** @type {(shape: Element) => string} */
  const place = (shape) => String(["x", "y", "cx", "cy"].map((name) => shape.getAttribute(name)));
  // A shape hides any before it in the same place.
  const fills = [...new Map(shapes.map((one) => [place(one), one.getAttribute("fill")])).values()];
  const used = Object.entries(COLOURS).filter(([colour]) => fills.includes(colour));
  const items = used.map(([colour, meaning]) => {
    const item = make("li", meaning, "colour");
    item.style.setProperty("--colour", colour);
    return item;
  });
  if (svg.includes('stroke-width="1.2"'))
    items.push(make("li", "solid arrow: so true; dashed: so false"));
  if (svg) items.push(make("li", "r4c3 is row 4, column 3; black tags number the boxes"));
  element("key").replaceChildren(...items);
}

/**
 * It fails if the library cannot be loaded.
 * @type {(game: Game, chosen: number, hint: Hint | null) => Promise<void>}
 */
export function showBoard(game, chosen, hint) {
  const drawing = showPuzzle(game);
  showCells(game, chosen, hint !== null);
  showStep(hint?.svg ?? "");
  element("board").classList.toggle("hinted", hint !== null);
  element("board").classList.toggle("caged", rulesOf(game).constraints.length > 0);
  return drawing;
}
