// Hints and grades for any shape, in either style.
import assert from "node:assert/strict";
import test from "node:test";
import { candidates, explain, generate, grade, hint, hints, Puzzle, solve } from "libsudoku";

const [TWO_BLANKS, SMALL] = ["0234341221434320", { shape: 4 }];
const small = await Puzzle.parse(TWO_BLANKS, SMALL);

console.warn = (warning) => assert.fail(warning);

async function played(next, start = {}) {
  const steps = [await next(start)];
  while (steps.at(-1).kind !== "finished") {
    assert.ok(["place", "remove"].includes(steps.at(-1).kind) && steps.length < 1000);
    steps.push(await next(steps.at(-1)));
  }
  return steps;
}

test("each shape is graded and played", async () => {
  for (const options of [
    SMALL,
    { shape: 6, variants: ["jigsaw"] },
    { variants: ["diagonal"] },
    { shape: 16 },
  ]) {
    const [puzzle] = await generate(1, { ...options, difficulty: "easy", seed: 1 });
    const side = options.shape ?? 9;
    const steps = await played((progress) => hint(puzzle, progress, options));
    assert.equal(steps.at(-1).position, await solve(puzzle, options));
    assert.equal((await grade(puzzle, options)).difficulty, "easy");
    assert.ok((await explain(puzzle, options)).includes(steps[0].text));
    const [[cell, digit]] = steps[0].place;
    assert.ok(steps[0].area.length === side && steps[0].area.includes(cell));
    assert.match(steps[0].svg, new RegExp(`^<svg[^>]* width="${48 * side + 6}"`));
    const all = await candidates(puzzle, options);
    assert.ok(all.length === side ** 2 && all[cell].includes(digit));
  }
});

test("a hint keeps its puzzle's symbols", async () => {
  const shape = 16;
  const [hex] = await generate(1, { shape, symbols: "hex", seed: 1, blanks: 9, unique: true });
  const steps = await played((progress) => hint(hex, progress, { shape }));
  assert.equal(steps.at(-1).position, await solve(hex, { shape }));
});

test("a killer is graded, played and explained", async () => {
  const [killer] = await Puzzle.generate(1, {
    shape: 6,
    variants: ["killer"],
    difficulty: "medium",
    seed: 1,
  });
  const steps = await played((progress) => killer.hint(progress), {
    marks: await killer.candidates(),
  });
  assert.deepEqual(steps.at(-1).position, await killer.solve());
  const { difficulty, technique } = await killer.grade();
  assert.ok(difficulty === "medium" && (await killer.explain()).includes(technique));
  const { area } = steps.find((step) => step.technique === "cage combinations");
  assert.ok(
    killer.constraints.some(
      ({ cells }) => cells.length === area.length && cells.every((cell) => area.includes(cell)),
    ),
  );
  assert.deepEqual((await killer.candidates(await killer.solve())).flat(), []);
});

test("the style is Explainer's unless asked", async () => {
  const [puzzle] = await generate(1, { needs: "direct hidden pair", seed: 5 });
  const texts = async (style) =>
    (await played((progress) => hint(puzzle, progress, { style }))).map((step) => step.text);
  assert.deepEqual(await texts(), await texts("explainer"));
  assert.notDeepEqual(await texts(), await texts("player"));
  assert.deepEqual(await grade(puzzle), { difficulty: "medium", technique: "direct hidden pair" });
  assert.deepEqual(await Promise.all([puzzle].map(candidates)), [await candidates(puzzle)]);
});

test("steps are listed and chosen", async () => {
  const techniques = ["Naked Single"];
  const singles = await hints(TWO_BLANKS, {}, { ...SMALL, techniques });
  assert.deepEqual(
    singles.map((step) => step.position),
    ["1234341221434320", "0234341221434321"],
  );
  assert.deepEqual(
    (await small.hints({}, { techniques })).map((step) => step.position.join("")),
    singles.map((step) => step.position),
  );
  assert.deepEqual(await small.hints({}, { techniques: ["x-wing"] }), []);
  await assert.rejects(small.hint({}, { techniques: ["x-wing"] }), { code: "limit" });
});

test("partial marks are never a mistake", async () => {
  const marks = [[2], ...Array(15).fill([])];
  assert.deepEqual((await small.hint({ marks })).mistake, [[0, 1]]);
  const partial = (progress) => hint(TWO_BLANKS, progress, { ...SMALL, partialMarks: true });
  assert.equal((await played(partial, { marks })).length, 3);
});

test("mistakes are named", async () => {
  for (const [mistake, message] of [
    [() => small.hint({ marks: Array(16).fill([5]) }), /16 arrays of digits from 1 to 4/],
    [() => small.hint({ position: Array(81).fill(0) }), /81 items/],
    [() => small.hint({ position: TWO_BLANKS }), /array of digits/],
    [() => small.hint({ style: "player" }), /not style/],
    [() => small.hint({}, { style: "explainer" }), /only for classic 9x9/],
    [() => small.hint({}, { techniques: ["guess"] }), /techniques is one of .*sue-de-coq/],
    [() => small.candidates([0]), /16 cells/],
    [() => hint(".".repeat(625), {}, { shape: 25 }), /16/],
  ])
    await assert.rejects(mistake, { code: "argument", message });
});
