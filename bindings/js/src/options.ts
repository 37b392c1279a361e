// Options, and how they become the C library's.
import { C } from "./header.js";
import { type Scope, SudokuError } from "./native.js";

export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";

/** Each call uses those that apply to it. They mean what the command's flags do. */
export interface Options {
  /** A side and its boxes, as in 16 or "8:4x2". Digits above 9 are letters from A. */
  shape?: number | string;
  variants?: ("diagonal" | "windoku" | "jigsaw")[];
  /** Gives up on a search after so many dead ends. */
  effort?: number;
  language?: "english" | "chinese";
  /** Gives what the native library does with that seed. Without one, it is drawn. */
  seed?: number | bigint;
  /** Creates random grids in place of the fixed sequence. */
  random?: boolean;
  firstDigit?: number;
  skip?: number | bigint;
  distinct?: "renaming" | "symmetry";
  difficulty?: Difficulty;
  /** The lowest and the highest score of a generated puzzle. */
  scores?: [number, number];
  /** Its hardest step, such as "x-wing". */
  needs?: string;
  level?: 1 | 2 | 3;
  /** Alone, it allows several solutions. */
  blanks?: number | [number, number];
  boxBlanks?: number;
  unique?: boolean;
  minimal?: boolean;
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "diagonal";
  /** Stops scoring once a puzzle is above this. */
  ceiling?: number;
  skipSolutions?: boolean;
  format?: "grid" | "line" | "svg";
  symbols?: "decimal" | "hex" | "1-9a" | "letters";
  blank?: string;
  title?: string;
  answers?: boolean;
  perPage?: 1 | 2 | 4 | 6;
}

const NAMED: Record<string, string> = {
  language: "LANGUAGE",
  distinct: "DISTINCT",
  difficulty: "DIFFICULTY",
  needs: "TECHNIQUE",
  symmetry: "SYMMETRY",
  format: "FORMAT",
  symbols: "SYMBOLS",
  variants: "VARIANT",
};
const PLAIN =
  "effort seed random firstDigit skip level boxBlanks unique minimal skipSolutions answers perPage".split(
    " ",
  );

const letters = (words: unknown) =>
  String(words)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** The header's constants that have a prefix, by the rest of their names. */
export function constants(prefix: string): [string, number][] {
  const own = Object.entries(C).filter(
    ([name, code]) => name.startsWith(`${prefix}_`) && code >= 0,
  );
  return own.map(([name, code]) => [
    name
      .slice(prefix.length + 1)
      .toLowerCase()
      .replaceAll("_", "-"),
    code,
  ]);
}

function code(name: string, value: unknown): number {
  const known = constants(NAMED[name]);
  const found = known.find(([words]) => letters(words) === letters(value));
  if (found) return found[1];
  throw new SudokuError(
    "argument",
    `${name} is one of ${known.map(([words]) => words).join(", ")}; not ${value}`,
  );
}

export function whole(name: string, value: unknown): bigint {
  const isWhole = Number.isSafeInteger(value) || ["bigint", "boolean"].includes(typeof value);
  const number = isWhole ? BigInt(value as number) : -1n;
  if (number === BigInt.asUintN(64, number)) return number;
  throw new SudokuError(
    "argument",
    `${name} is a whole number of 0 or more, not the ${typeof value} ${value}`,
  );
}

function numbers(name: string, value: unknown): Record<string, unknown> {
  const [low, high] = Array.isArray(value) ? value : [value, value];
  if (Object.hasOwn(NAMED, name)) return { [name]: code(name, value) };
  if (PLAIN.includes(name)) return { [name]: value };
  if (name === "blanks") return { minBlanks: low, maxBlanks: high };
  if (name === "scores") return { minScore: Math.round(low * 10), maxScore: Math.round(high * 10) };
  if (name === "ceiling") return { ceiling: Math.round(low * 10) };
  if (name === "blank")
    return { blank: String(value).length === 1 ? String(value).charCodeAt(0) : value };
  throw new SudokuError("argument", `there is no option ${name}`);
}

function cString(scope: Scope, name: string, text: string): number {
  if (text.includes("\0")) throw new SudokuError("argument", `${name} cannot contain a NUL`);
  return scope.put(text);
}

export function requireObject(options: unknown): void {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw new SudokuError("argument", `options are an object, not ${options}`);
  }
}

/** The C options, and the bytes in one of their grids. */
export function nativeOptions(scope: Scope, options: Options): [number, number] {
  requireObject(options);
  if (options.difficulty && options.scores)
    throw new SudokuError("argument", "give difficulty or scores, not both");
  const { c } = scope;
  const { shape = 9, variants = [], title, ...rest } = options;
  const handle = scope.handle("options");
  let bytes = 81;
  if (shape !== 9 || variants.length > 0) {
    const [made, sum] = [
      scope.handle("shape"),
      [variants].flat().reduce((all, one) => all | code("variants", one), 0),
    ];
    scope.require(c.sudoku_shape_set(made, cString(scope, "shape", String(shape)), sum));
    scope.require(c.sudoku_options_set_shape(handle, made));
    bytes = c.sudoku_shape_bytes(made);
  }
  if (title)
    scope.require(c.sudoku_options_set_title(handle, cString(scope, "title", String(title))));
  for (const [name, value] of Object.entries(rest).filter(([, value]) => value !== undefined)) {
    for (const [own, number] of Object.entries(numbers(name, value))) {
      const option = `OPTION_${own.replace(/[A-Z]/g, "_$&").toUpperCase()}` as keyof typeof C;
      scope.require(c.sudoku_options_set(handle, C[option], whole(name, number)));
    }
  }
  return [handle, bytes];
}
