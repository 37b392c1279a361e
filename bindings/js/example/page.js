// Shows the game, and turns keys and taps into moves.
import { clashes, draw } from "../dist/index.js";
import { advance, fill, now, save, saved, start, toggleMark, undo } from "./game.js";

/** @typedef {import("./worker.js").Jobs} Jobs */

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

let game = start("0".repeat(81), "");
let [chosen, isPencil] = [40, false];
/** @type {import("../dist/index.js").Hint | null} */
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
}

async function show() {
  const { position, marks } = now(game);
  const [picture, clashing] = await Promise.all([
    hint?.svg ?? draw(game.puzzle, now(game)),
    clashes(position),
  ]);
  element("picture").innerHTML = picture;
  element("label").textContent = game.label;
  element("pencil").ariaPressed = String(isPencil);
  element("undo").disabled = game.states.length === 1;
  element("take").hidden = !hint || hint.kind === "finished";
  cells.forEach((button, cell) => {
    const digit = position[cell];
    const content =
      digit !== "0" ? digit : marks[cell].length ? `pencilled ${marks[cell].join(" ")}` : "blank";
    button.ariaLabel = `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}: ${content}`;
    button.tabIndex = cell === chosen ? 0 : -1;
    button.classList.toggle("chosen", cell === chosen);
    button.classList.toggle("alike", !hint && digit !== "0" && digit === position[chosen]);
    button.classList.toggle("clash", clashing.includes(cell));
  });
  if (!position.includes("0") && clashing.length === 0) say("Solved. Well done!");
}

/** @param {import("./game.js").Game} next */
function play(next) {
  [game, hint] = [next, null];
  save(game);
  say("");
  return show();
}

/** @param {number} cell */
function choose(cell) {
  chosen = cell;
  cells[cell].focus();
  show();
}

/** @type {(digit: number, asMark?: boolean) => void} */
function enter(digit, asMark = isPencil) {
  play(asMark && digit > 0 ? toggleMark(game, chosen, digit) : fill(game, chosen, digit));
}

function togglePencil() {
  isPencil = !isPencil;
  show();
}

/** @param {Promise<{ puzzle: string, label: string }>} coming */
async function begin(coming) {
  say("Working…");
  try {
    const { puzzle, label } = await coming;
    element("own").removeAttribute("open");
    await play(start(puzzle, label));
  } catch (error) {
    say(`Cannot play this: ${/** @type {Error} */ (error).message}.`);
  }
}

async function askForHint() {
  const asked = game;
  say("Thinking…");
  const found = await inWorker("hint", game.puzzle, now(game)).catch((error) => say(error.message));
  if (!found || game !== asked) return;
  hint = found;
  await show();
  say(found.text);
}

/** Only the cells that the player has marked, or that the step changes, come out with marks. */
function takeHint() {
  if (!hint) return;
  const { position, marks: left, remove } = hint;
  const isMarked = (/** @type {number} */ cell) =>
    now(game).marks[cell].length > 0 || remove.some(([own]) => own === cell);
  const marks = left.map((digits, cell) => (isMarked(cell) ? digits : []));
  play(advance(game, { position, marks }));
}

/** @type {(id: string, count: number, onClick: (index: number) => void) => HTMLButtonElement[]} */
function addButtons(id, count, onClick) {
  return Array.from({ length: count }, (_, index) => {
    const button = element(id).appendChild(document.createElement("button"));
    button.onclick = () => onClick(index);
    return button;
  });
}

const cells = addButtons("cells", 81, choose);
addButtons("digits", 9, (index) => enter(index + 1)).forEach((button, index) =>
  button.append(String(index + 1)),
);
const makeOne = () => begin(inWorker("make", /** @type {"easy"} */ (element("difficulty").value)));

element("pencil").onclick = togglePencil;
element("erase").onclick = () => enter(0);
element("undo").onclick = () => play(undo(game));
element("hint").onclick = askForHint;
element("take").onclick = takeHint;
element("print").onclick = () => play(game).then(() => print());
onsubmit = (event) => {
  event.preventDefault();
  const isUnderWay = game.states.length > 1 && now(game).position.includes("0");
  if (isUnderWay && !confirm("Give up this game?")) return;
  return event.target === element("new")
    ? makeOne()
    : begin(inWorker("open", element("text").value));
};
worker.onerror = () => say("The library could not be loaded.");

/** @type {(down: number, across: number) => () => void} */
const move = (down, across) => () =>
  choose(((Math.floor(chosen / 9) + down + 9) % 9) * 9 + ((chosen + across + 9) % 9));
/** @type {Record<string, () => unknown>} */
const KEYS = {
  arrowup: move(-1, 0),
  arrowdown: move(1, 0),
  arrowleft: move(0, -1),
  arrowright: move(0, 1),
  backspace: () => enter(0),
  delete: () => enter(0),
  p: togglePencil,
  u: () => play(undo(game)),
  h: askForHint,
};

onkeydown = (event) => {
  if (/** @type {Element} */ (event.target).matches("textarea, select") || event.altKey) return;
  const key = event.key.toLowerCase();
  // With Shift, the key is a symbol, and only its code shows the digit.
  const digit = /^\d$/.test(key) ? key : event.shiftKey && /^Digit(\d)$/.exec(event.code)?.[1];
  const typed = digit ? () => enter(Number(digit), isPencil || digit !== key) : KEYS[key];
  const action = event.ctrlKey || event.metaKey ? key === "z" && KEYS.u : typed;
  if (action) {
    event.preventDefault();
    action();
  }
};

try {
  await play(saved() ?? game);
} catch {
  game = start("0".repeat(81), "");
}
if (game.label) element("difficulty").value = game.label;
else makeOne();
