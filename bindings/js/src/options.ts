// Options, and how they become the C library's.
import { C } from "./header.js";
import { type Scope, SudokuError } from "./native.js";

export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";

/** They mean what the command's flags do. One that does not apply to a call gives a warning. */
export interface Options {
  /** A side and its boxes, as in 16 or "8:4x2". */
  shape?: number | string;
  /** Those from "killer" on are only for `Puzzle.generate`. */
  variants?: (
    | "diagonal"
    | "windoku"
    | "jigsaw"
    | "pencilmarks"
    | "killer"
    | "thermo"
    | "arrow"
    | "kropki"
    | "xv"
    | "anti-knight"
    | "anti-king"
  )[];
  /** Gives up on a search after so many dead ends. */
  effort?: number;
  language?: "english" | "chinese";
  /** Fails, and does nothing, if an option does not apply. */
  refuseUnused?: boolean;
  /** Hears of the options that did not apply. Without it, console.warn gets each warning once. */
  onWarning?: (warning: string) => void;
  /** Hears anything notable in how the input was read. */
  onNote?: (note: string) => void;
  /** Gives what the native library does with that seed. Without one, it is drawn. */
  seed?: number | bigint;
  /** Creates random grids in place of the fixed sequence. */
  random?: boolean;
  firstDigit?: number;
  /** The position, from 0, of the first grid or puzzle, so that a run can be split. */
  skip?: number | bigint;
  distinct?: "renaming" | "symmetry";
  difficulty?: Difficulty;
  /** The lowest and the highest score of a generated puzzle. */
  scores?: [number, number];
  /** Its hardest step, such as "x-wing", by any name that the library prints. */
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
  /** Explains with a JSON object on each line. */
  json?: boolean;
  /** Whose steps hints and explanations take: by default Explainer's, if the shape is classic 9x9. */
  style?: "player" | "explainer";
  /** The only ones that they try, in order, in place of a style's. */
  techniques?: readonly string[];
  /** The player marks only some of a cell's candidates, so marks are never a mistake. */
  partialMarks?: boolean;
  /** The form of the input; a puzzle in another is then an error. */
  from?: "lines" | "grids" | "table" | "lists" | "xml" | "triples";
  skipSolutions?: boolean;
  /** The number of grids that a check insists on. */
  expect?: number;
  /** Checks puzzles, not finished grids. */
  ofPuzzles?: boolean;
  /** To a check of puzzles, `level` is then only a range of blanks. */
  course?: boolean;
  format?: "grid" | "line" | "iss" | "link" | "svg" | "pdf";
  lineEnd?: "lf" | "crlf";
  symbols?: "decimal" | "hex" | "1-9a" | "letters";
  blank?: string;
  title?: string;
  answers?: boolean;
  perPage?: 1 | 2 | 4 | 6 | 9 | 12;
  /** Draws the answers small, with up to so many on a page. */
  answersPerPage?: 1 | 2 | 4 | 6 | 9 | 12;
  /** As in "a4", "a5", "letter", "6x9in" or "148x210mm". */
  paper?: string;
  /** What a PDF adds to the margin at the spine, as in "0.25in" or "6mm". */
  binding?: string;
  /** Sets all of a PDF's text in `font`, whose outlines it then holds. */
  embedFonts?: boolean;
  /** A TrueType or OpenType file, for `embedFonts` and for text that is not Western European. */
  font?: Uint8Array | ArrayBuffer;
}

const letters = (words: unknown) =>
  String(words)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

const byPrefix: Record<string, [string, number][]> = {};

/** The header's constants that have a prefix, by the rest of their names. */
export function constants(prefix: string): [string, number][] {
  // Searching the header takes longer than solving a puzzle.
  return (byPrefix[prefix] ??= searchHeader(prefix));
}

function searchHeader(prefix: string): [string, number][] {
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

function code(name: string, prefix: string, value: unknown): number {
  const [known, wanted] = [constants(prefix), letters(value)];
  const found = known.find(([words]) => words.replaceAll("-", "") === wanted);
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

/** Makes an option's value into the numbers for some of the header's options. */
type Conversion = (value: unknown, name: string, scope: Scope) => [number, unknown][];

const plain =
  (option: number): Conversion =>
  (value) => [[option, value]];

const named =
  (option: number, prefix: string): Conversion =>
  (value, name) => [[option, code(name, prefix, value)]];

function bounds(lowest: number, highest: number, scale = (bound: unknown) => bound): Conversion {
  return (value) => {
    const [low, high] = Array.isArray(value) ? value : [value, value];
    return [
      [lowest, scale(low)],
      [highest, scale(high)],
    ];
  };
}

const tenths = (score: unknown) => Math.round(Number(score) * 10);

function technique(scope: Scope, name: string, value: unknown): number {
  const known = scope.c.sudoku_technique_named(cString(scope, name, String(value)));
  return known || code(name, "TECHNIQUE", value);
}

const NOT_NUMERIC = [
  "shape",
  "variants",
  "title",
  "paper",
  "binding",
  "font",
  "techniques",
  "onWarning",
  "onNote",
] as const;
type Numeric = Exclude<keyof Options, (typeof NOT_NUMERIC)[number]>;

const CONVERSIONS: Record<Numeric, Conversion> = {
  effort: plain(C.OPTION_EFFORT),
  language: named(C.OPTION_LANGUAGE, "LANGUAGE"),
  refuseUnused: plain(C.OPTION_REFUSE_UNUSED),
  seed: plain(C.OPTION_SEED),
  random: plain(C.OPTION_RANDOM),
  firstDigit: plain(C.OPTION_FIRST_DIGIT),
  skip: plain(C.OPTION_SKIP),
  distinct: named(C.OPTION_DISTINCT, "DISTINCT"),
  difficulty: named(C.OPTION_DIFFICULTY, "DIFFICULTY"),
  scores: bounds(C.OPTION_MIN_SCORE, C.OPTION_MAX_SCORE, tenths),
  needs: (value, name, scope) => [[C.OPTION_NEEDS, technique(scope, name, value)]],
  level: plain(C.OPTION_LEVEL),
  blanks: bounds(C.OPTION_MIN_BLANKS, C.OPTION_MAX_BLANKS),
  boxBlanks: plain(C.OPTION_BOX_BLANKS),
  unique: plain(C.OPTION_UNIQUE),
  minimal: plain(C.OPTION_MINIMAL),
  symmetry: named(C.OPTION_SYMMETRY, "SYMMETRY"),
  ceiling: (value) => [[C.OPTION_CEILING, tenths(value)]],
  json: plain(C.OPTION_JSON),
  style: named(C.OPTION_STYLE, "STYLE"),
  partialMarks: plain(C.OPTION_PARTIAL_MARKS),
  from: named(C.OPTION_FROM, "FORM"),
  skipSolutions: plain(C.OPTION_SKIP_SOLUTIONS),
  expect: plain(C.OPTION_EXPECT),
  ofPuzzles: plain(C.OPTION_PUZZLES),
  course: plain(C.OPTION_COURSE),
  format: named(C.OPTION_FORMAT, "FORMAT"),
  lineEnd: named(C.OPTION_LINE_END, "LINE_END"),
  symbols: named(C.OPTION_SYMBOLS, "SYMBOLS"),
  blank: (value) => [
    [C.OPTION_BLANK, String(value).length === 1 ? String(value).charCodeAt(0) : value],
  ],
  answers: plain(C.OPTION_ANSWERS),
  perPage: plain(C.OPTION_PER_PAGE),
  answersPerPage: plain(C.OPTION_ANSWERS_PER_PAGE),
  embedFonts: plain(C.OPTION_EMBED_FONTS),
};

export function cString(scope: Scope, name: string, text: string): number {
  if (text.includes("\0")) throw new SudokuError("argument", `${name} cannot contain a NUL`);
  return scope.put(text);
}

export function requireObject(options: unknown): void {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw new SudokuError("argument", `options are an object, not ${options}`);
  }
}

/** The sum of the header's constants for them. */
export function variantsOf({ variants = [] }: Options): number {
  return (Array.isArray(variants) ? variants : [variants]).reduce(
    (all, one) => all | code("variants", "VARIANT", one),
    0,
  );
}

export function nativeShape(scope: Scope, options: Options): number {
  const [made, name] = [scope.handle("shape"), String(options.shape ?? 9)];
  scope.require(scope.c.sudoku_shape_set(made, cString(scope, "shape", name), variantsOf(options)));
  return made;
}

/** With a seed, since WebAssembly cannot draw its own. */
export function seeded(options: Options): Options {
  requireObject(options);
  return { ...options, seed: options.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0] };
}

const CALLER = BigInt(C.CALLER_JAVASCRIPT);
const isListener = (hear: unknown) => !hear || typeof hear === "function";

/** The C options, and the bytes in one of their grids. */
export function nativeOptions(scope: Scope, options: Options): [number, number] {
  requireObject(options);
  if (options.difficulty && options.scores)
    throw new SudokuError("argument", "give difficulty or scores, not both");
  const { c } = scope;
  const { shape = 9, variants = [], title, paper, binding, font, techniques } = options;
  if (!isListener(options.onWarning) || !isListener(options.onNote))
    throw new SudokuError("argument", "onWarning and onNote are functions");
  const handle = scope.handle("options");
  scope.require(c.sudoku_options_set(handle, C.OPTION_CALLER, CALLER));
  let bytes = 81;
  if (shape !== 9 || variants.length > 0) {
    const made = nativeShape(scope, options);
    scope.require(c.sudoku_options_set_shape(handle, made));
    bytes = c.sudoku_shape_bytes(made);
  }
  const setText = (setter: string, name: string, text: unknown) =>
    scope.require(c[`sudoku_options_set_${setter}`](handle, cString(scope, name, String(text))));
  if (title) setText("title", "title", title);
  if (paper !== undefined) setText("paper_size", "paper", paper);
  if (binding !== undefined) setText("binding", "binding", binding);
  if (font !== undefined) {
    if (!(font instanceof Uint8Array || font instanceof ArrayBuffer))
      throw new SudokuError("argument", "font is the bytes of a file");
    c.sudoku_wasm_set_font(handle, ...scope.putText(font));
  }
  if (techniques !== undefined) {
    const codes = Int32Array.from([techniques].flat(), (one) =>
      technique(scope, "techniques", one),
    );
    const listed = scope.put(new Uint8Array(codes.buffer));
    scope.require(c.sudoku_options_set_techniques(handle, listed, codes.length));
  }
  for (const name of Object.keys(options)) {
    const value = options[name as keyof Options];
    if (value === undefined || NOT_NUMERIC.some((other) => other === name)) continue;
    if (!Object.hasOwn(CONVERSIONS, name))
      throw new SudokuError("argument", `there is no option ${name}`);
    for (const [option, number] of CONVERSIONS[name as Numeric](value, name, scope)) {
      if (c.sudoku_options_set(handle, option, whole(name, number)) !== C.OK)
        throw new SudokuError("argument", `${name}: ${scope.text(c.sudoku_last_error())}`);
    }
  }
  return [handle, bytes];
}
