// Turns keys and taps into moves.
import { Puzzle } from "../dist/index.js";
import { element, showBoard } from "./board.js";
import {
  advance,
  changeMarks,
  fill,
  hasMoves,
  isSolved,
  now,
  obey,
  partsOf,
  redo,
  rulesOf,
  sideOf,
  start,
  toggleMark,
  undo,
} from "./game.js";
import { isBehind, previous, save, saved, setAside } from "./storage.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./worker.js").Jobs} Jobs */

const NO_LIBRARY = "The library could not be loaded. Any saved game is safe; reload to try again.";
const NO_GAME = start("0".repeat(81), "");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

let game = NO_GAME;
let chosen = 0;
let isPencil = false;
/** @type {import("./board.js").Hint | null} */
let hint = null;

/**
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} values
 * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
 */
function inWorker(name, ...values) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([name, ...values], [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.result);
  });
}

/** @param {string} words */
function say(words) {
  element("message").textContent = words;
  element("words").scrollTop = 0;
}

function show() {
  showBoard(game, chosen, hint).catch(() => say(NO_LIBRARY));
  const { position, marks } = now(game);
  const isUnmarked = marks.some((digits, cell) => position[cell] === "0" && digits.length === 0);
  element("label").textContent = game.label;
  element("pencil").ariaPressed = String(isPencil);
  element("hint").ariaPressed = String(hint !== null);
  element("undo").disabled = game.states.length === 1;
  element("redo").disabled = !game.undone?.length;
  element("take").hidden = !hint || hint.kind === "finished";
  element("offer").hidden = hint?.kind !== "remove" || !isUnmarked;
}

/**
 * Shows a game with no hint.
 * @type {(next: Game, words?: string) => void}
 */
function turnTo(next, words = "") {
  [game, hint] = [next, null];
  say(isSolved(game) ? "Solved. Well done!" : words);
  show();
}

/** @param {Game} next */
function kindOf(next) {
  const { regions, constraints } = rulesOf(next);
  if (constraints.length > 0) return "killer";
  if (sideOf(next) < 9) return "small";
  return String(regions) === String(rulesOf(NO_GAME).regions) ? "classic" : "jigsaw";
}

/** Extreme 6x6 puzzles are too rare to find. */
function limitMenu() {
  const isSmall = element("kind").value === "small";
  element("extreme").disabled = isSmall;
  if (isSmall && element("difficulty").value === "extreme") element("difficulty").value = "expert";
}

/**
 * Turns to a game that may be of another puzzle.
 * @type {(next: Game, words?: string) => void}
 */
function open(next, words) {
  chosen = Math.min(chosen, next.puzzle.length - 1);
  element("kind").value = kindOf(next);
  element("difficulty").value = next.label || "easy";
  limitMenu();
  element("previous").hidden = !previous();
  turnTo(next, words);
}

/** Takes up what another tab has saved, and says whether there was any. */
function catchUp() {
  const newer = isBehind() && saved();
  if (newer) open(newer, "This is the game as another tab has left it.");
  return Boolean(newer);
}

/** @type {(next: Game) => string} */
const keep = (next) => (save(next) ? "" : "This browser cannot save the game.");

/**
 * Says whether the move was made. One on a board that is out of date is not.
 * @param {Game} next
 */
function play(next) {
  if (catchUp() || game === NO_GAME) return false;
  turnTo(next, keep(next));
  return true;
}

/**
 * Changes marks, and keeps a hint in view while it has some left to remove.
 * @param {Game} next
 */
function playBesideHint(next) {
  const shown = hint;
  if (!play(next) || !shown) return;
  const { marks } = now(game);
  const isLeft = shown.remove.some(([cell, digit]) => marks[cell].includes(digit));
  if (isLeft) showHint(shown);
}

/** @param {import("./board.js").Hint} found */
function showHint(found) {
  hint = found;
  say(found.text);
  show();
}

/** @param {number} cell */
function choose(cell) {
  chosen = cell;
  show();
  element("cells").querySelectorAll("button")[cell].focus();
}

/** @type {(digit: number, asMark?: boolean) => void} */
function enter(digit, asMark = isPencil) {
  if (digit > sideOf(game)) return;
  if (!asMark || digit === 0) play(fill(game, chosen, digit));
  else if (hint?.remove.some(([cell, own]) => cell === chosen && own === digit))
    playBesideHint(obey(game, hint, chosen, digit));
  else play(toggleMark(game, chosen, digit));
}

function togglePencil() {
  isPencil = !isPencil;
  show();
}

/** Marks the blanks that have no marks. */
async function fillCandidates() {
  const asked = game;
  const puzzle = await Puzzle.from(partsOf(game));
  const all = await puzzle.candidates(Array.from(now(asked).position, Number));
  if (game === asked)
    playBesideHint(changeMarks(game, (own, cell) => (own.length ? own : all[cell])));
}

/** @param {Promise<{ game: Game, notes: string[] }>} coming */
async function begin(coming) {
  const before = game;
  turnTo(game);
  say("Working…");
  const found = await coming.catch((error) => {
    open(game);
    say(`Cannot play this: ${error.message}.`);
  });
  if (!found) return;
  catchUp();
  // The page asks for its first game unbidden, and another tab may have been quicker.
  if (before === NO_GAME && game !== NO_GAME) return;
  if (hasMoves(game) && !isSolved(game) && !confirm("Give up this game?")) return open(game);
  element("own").removeAttribute("open");
  replaceWith(found.game, found.notes.join("\n"));
}

/** @type {(next: Game, words?: string) => void} */
function replaceWith(next, words = "") {
  // Another tab may have moved while the question was open.
  catchUp();
  setAside(next);
  open(next, keep(next) || words);
}

async function askForHint() {
  const asked = game;
  say("Thinking…");
  try {
    const found = await inWorker("hint", asked);
    if (game === asked) showHint(found);
  } catch (error) {
    say(/** @type {Error} */ (error).message);
  }
}

function takeHint() {
  if (hint) play(advance(game, { position: hint.position.join(""), marks: hint.marks }));
}

/** @param {boolean} isBare */
function printBoard(isBare) {
  element("board").classList.toggle("bare", isBare);
  print();
}

/** @type {(id: string, onClick: (index: number) => void) => void} */
function onButton(id, onClick) {
  element(id).onclick = (event) => {
    const index = [...element(id).children].findIndex((one) => event.composedPath().includes(one));
    if (index >= 0) onClick(index);
  };
}

const makeOne = () =>
  begin(
    inWorker("make", element("kind").value, /** @type {"easy"} */ (element("difficulty").value)),
  );

onButton("cells", choose);
onButton("digits", (index) => enter(index + 1));
element("kind").onchange = limitMenu;
element("pencil").onclick = togglePencil;
element("erase").onclick = () => enter(0);
element("undo").onclick = () => play(undo(game));
element("redo").onclick = () => play(redo(game));
element("hint").onclick = () => (hint ? turnTo(game) : askForHint());
element("take").onclick = takeHint;
element("offer").onclick = element("candidates").onclick = fillCandidates;
element("print").onclick = () => printBoard(false);
element("bare").onclick = () => printBoard(true);
element("previous").onclick = () => replaceWith(previous() ?? game);
onafterprint = () => element("board").classList.remove("bare");
onsubmit = (event) => {
  event.preventDefault();
  return event.target === element("new")
    ? makeOne()
    : begin(inWorker("open", element("text").value));
};
onstorage = onpageshow = () => void catchUp();
worker.onerror = () => say(NO_LIBRARY);

/** @type {(down: number, across: number) => () => void} */
const move = (down, across) => () => {
  const side = sideOf(game);
  choose(
    ((Math.floor(chosen / side) + down + side) % side) * side + ((chosen + across + side) % side),
  );
};
/** @type {Record<string, () => unknown>} */
const KEYS = {
  arrowup: move(-1, 0),
  arrowdown: move(1, 0),
  arrowleft: move(0, -1),
  arrowright: move(0, 1),
  backspace: () => enter(0),
  delete: () => enter(0),
  escape: () => turnTo(game),
  c: fillCandidates,
  h: askForHint,
  p: togglePencil,
  r: () => play(redo(game)),
  t: takeHint,
  u: () => play(undo(game)),
};

onkeydown = (event) => {
  if (/** @type {Element} */ (event.target).matches("textarea, select") || event.altKey) return;
  const key = event.key.toLowerCase();
  // With Shift, the key is a symbol, and only its code shows the digit.
  const digit = /^\d$/.test(key) ? key : event.shiftKey && /^Digit(\d)$/.exec(event.code)?.[1];
  const typed = digit ? () => enter(Number(digit), isPencil || digit !== key) : KEYS[key];
  const withControl = { z: event.shiftKey ? KEYS.r : KEYS.u, y: KEYS.r }[key];
  const action = event.ctrlKey || event.metaKey ? withControl : typed;
  if (action) {
    event.preventDefault();
    action();
  }
};

open(saved() ?? NO_GAME);
if (game === NO_GAME) makeOne();
