// What all calls share: the conversion of digits, and one instance with its memory.
import assert from "node:assert/strict";
import test from "node:test";
import * as sudoku from "libsudoku";

const PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Starts the library anew, and gives the exports of each instance, for a test to change. */
async function watchInstances(context) {
  const [instances, { instantiate }] = [[], WebAssembly];
  context.mock.method(WebAssembly, "instantiate", async (module) => {
    instances.push({ ...(await instantiate(module)).exports });
    return { exports: instances.at(-1) };
  });
  await sudoku.load();
  await sudoku.solve(PUZZLE);
  return instances;
}

test("every character means what it does to the library's reader", async () => {
  const read = (text) => sudoku.format([text], { format: "line" }).catch((error) => error.code);
  for (const place of [0, 41, 42, 79, 80])
    for (let code = 0; code < 0x140; code++) {
      const text = SOLVED.slice(0, place) + String.fromCharCode(code) + SOLVED.slice(place + 1);
      assert.equal(await read(text), await read(new TextEncoder().encode(text)), text);
    }
});

test("a list can mix digits with other forms", async () => {
  const puzzles = await sudoku.generate(6, { seed: 1 });
  const mixed = puzzles.map((one, index) => (index % 3 === 1 ? `${one}\n` : one));
  assert.deepEqual(await sudoku.parse(await sudoku.format(mixed)), puzzles);
  const uneven = [PUZZLE.slice(1), `0${PUZZLE}`];
  await assert.rejects(sudoku.solveAll(uneven), { code: "malformed", message: /^index 0/ });
  await assert.rejects(sudoku.solveAll(Array(2)), { code: "argument", message: /^index 0/ });
});

test("short and long text is whole, and warns once", async () => {
  for (const count of [1, 1000]) {
    const heard = [];
    const options = { format: "line", seed: 1, onWarning: (warning) => heard.push(warning) };
    const text = await sudoku.format(Array(count).fill(PUZZLE), options);
    assert.deepEqual([text, heard.length], [`${PUZZLE}\n`.repeat(count), 1]);
  }
});

test("memory can grow at any point of a call", async (context) => {
  const jobs = () =>
    Promise.all([
      sudoku.solveAll([PUZZLE, `${PUZZLE}\n`, "5".repeat(81)]),
      sudoku.count(PUZZLE),
      sudoku.score(PUZZLE),
      sudoku.hint(PUZZLE).then((hint) => sudoku.hint(PUZZLE, hint)),
      sudoku.generate(2, { seed: 1 }),
      sudoku.solve(PUZZLE.slice(1)).catch((error) => error.message),
    ]);
  const [[c], expected] = [await watchInstances(context), await jobs()];
  for (const [name, own] of Object.entries(c).filter(([name]) => name.startsWith("sudoku_")))
    c[name] = (...all) => (c.memory.grow(1), own(...all));
  assert.deepEqual(await jobs(), expected);
});

test("calls give their memory back, even if they fail", async (context) => {
  const [c] = await watchInstances(context);
  async function sizeAfter(rounds) {
    for (let round = 0; round < rounds; round++) {
      await sudoku.solve(PUZZLE);
      await sudoku.hint(PUZZLE);
      await assert.rejects(sudoku.solve("5".repeat(81)));
    }
    return c.memory.buffer.byteLength;
  }
  assert.equal(await sizeAfter(10), await sizeAfter(2000));
});

test("after a trap, even a call that was waiting starts afresh", async (context) => {
  const instances = await watchInstances(context);
  instances[0].sudoku_solve_grids = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  const [first, second] = [sudoku.solve(PUZZLE), sudoku.solve(PUZZLE)];
  await assert.rejects(first, { code: "internal", message: /stopped: unreachable/ });
  assert.deepEqual([await second, instances.length], [SOLVED, 2]);
});
