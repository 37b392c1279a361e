// One call's options, and its grids as strings and in the library's memory.
import { putDigits, SPARE_BYTES, takeDigits } from "./digits.js";
import { C } from "./header.js";
import { call, LONGEST_TEXT, type Scope, SudokuError } from "./native.js";
import { nativeOptions, type Options } from "./options.js";

/** How a puzzle was written. */
interface Spelling {
  /** Only those in which a symbol means another digit than it does by default. */
  symbols?: "hex" | "letters";
  isLower?: boolean;
}

const KEPT: Record<number, Spelling["symbols"]> = {
  [C.SYMBOLS_HEX]: "hex",
  [C.SYMBOLS_LETTERS]: "letters",
};

/** Grids that lie end to end in the library's memory. */
export interface Grids {
  cells: number;
  count: number;
  /** Of each one that was read from text. */
  spellings?: (Spelling | undefined)[];
}

/** Whether a job's grids come from strings, and whether they become strings. */
export interface Strings {
  reads?: boolean;
  writes?: boolean;
}

const swapCase = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));

export class Job {
  readonly c: Scope["c"];
  /** For the job's own call, which judges for the reading and writing too which options apply. */
  readonly options: number;
  /** In one grid. */
  readonly bytes: number;
  /** Names the options that did not apply. */
  warning = "";
  readonly notes: string[] = [];
  private reading?: number;

  constructor(
    readonly scope: Scope,
    private readonly given: Options,
    { reads = false, writes = false }: Strings = {},
  ) {
    this.c = scope.c;
    [this.options, this.bytes] = nativeOptions(scope, given);
    this.c.sudoku_wasm_use_strings(this.options, Number(reads), Number(writes));
  }

  /** The cells in a row of one grid. */
  get side(): number {
    return parseInt(String(this.given.shape ?? 9));
  }

  /** Takes the status of the job's own call. It throws, unless that is success or `allowed`. */
  require(status: number, allowed?: number): void {
    this.warning ||= this.scope.text(this.c.sudoku_last_warning());
    this.scope.require(status, allowed);
  }

  /** Takes the report of the call that has just read some text. */
  keepNotes(report: number): void {
    const unused = this.scope.text(this.c.sudoku_last_warning());
    this.notes.push(...this.scope.texts(report, "note").filter((note) => note !== unused));
  }

  /** For the reading or writing around the job's own call, which need not use every option. */
  private optionsAround(changes: Options = {}): number {
    return nativeOptions(this.scope, { ...this.given, ...changes, refuseUnused: false })[0];
  }

  /** The puzzles of some text, as the job's own call. */
  parse(text: string | Uint8Array | ArrayBuffer): Grids {
    return this.read(text, this.options, this);
  }

  private read(text: unknown, options: number, judge: Pick<Scope, "require">): Grids {
    const { c, scope } = this;
    const [input, found, report] = [scope.putText(text), scope.room(4), scope.handle("report")];
    judge.require(c.sudoku_parse_with(...input, 0, 0, found, options, 0));
    const count = scope.number(found);
    const cells = scope.room(count * this.bytes);
    judge.require(c.sudoku_parse_with(...input, cells, count, found, options, report));
    this.keepNotes(report);
    const spelling = {
      symbols: KEPT[scope.figure(report, C.REPORT_SYMBOLS)],
      isLower: scope.figure(report, C.REPORT_LOWER_CASE) === 1,
    };
    return { cells, count, spellings: Array(count).fill(spelling) };
  }

  /** Each string is one puzzle, in any form. */
  put(puzzles: readonly string[]): Grids {
    if (!Array.isArray(puzzles)) throw new SudokuError("argument", "expected an array of puzzles");
    const { scope, bytes } = this;
    const [count, spellings] = [puzzles.length, [] as (Spelling | undefined)[]];
    const cells = scope.room(count * bytes + SPARE_BYTES);
    const mayBePlain = bytes === 81 && !this.given.from;
    if (mayBePlain && putDigits(scope, puzzles, cells)) return { cells, count, spellings };
    for (const [index, puzzle] of puzzles.entries()) {
      const place = cells + index * bytes;
      if (mayBePlain && putDigits(scope, [puzzle], place)) continue;
      this.reading ??= this.optionsAround();
      try {
        const one = this.read(puzzle, this.reading, scope);
        if (one.count !== 1)
          throw new SudokuError("malformed", `the text has ${one.count} puzzles, not one`);
        scope.bytes.copyWithin(place, one.cells, one.cells + bytes);
        spellings[index] = one.spellings?.[0];
      } catch (error) {
        if (error instanceof SudokuError && count > 1)
          error.message = `index ${index}: ${error.message}`;
        throw error;
      }
    }
    return { cells, count, spellings };
  }

  /** Room for grids that are to become strings. Too many are refused before any is made. */
  roomForStrings(count: number): number {
    const most = Math.floor(LONGEST_TEXT / (this.bytes + 1));
    if (count <= most) return this.scope.room(count * this.bytes);
    const cause = `${count} grids would take too much memory as strings`;
    throw new SudokuError("limit", `${cause}; one call gives at most ${most}`);
  }

  /** The text that the job's own call makes of grids. */
  write(name: "format" | "explain_grids", { cells, count }: Grids): string {
    const write = this.c[`sudoku_${name}`];
    return this.scope.sizedText((...room) => write(cells, count, ...room, this.options, 0), this);
  }

  /** Makes the job's own call write the symbols that these were all read in, if any. */
  keepSymbols({ count, spellings = [] }: Grids): void {
    const symbols = spellings[0]?.symbols;
    if (this.given.symbols || !symbols) return;
    if (spellings.filter((one) => one?.symbols === symbols).length < count) return;
    const code = symbols === "hex" ? C.SYMBOLS_HEX : C.SYMBOLS_LETTERS;
    this.scope.require(this.c.sudoku_options_set(this.options, C.OPTION_SYMBOLS, BigInt(code)));
  }

  /** A string for each grid, spelled as it was read. */
  take({ cells, count, spellings = [] }: Grids): string[] {
    const runs = [];
    for (let start = 0, end = 0; start < count; start = end) {
      const { symbols, isLower = false } = spellings[start] ?? {};
      const isAlike = (one?: Spelling) => one?.symbols === symbols && !one?.isLower === !isLower;
      while (end < count && isAlike(spellings[end])) end++;
      const spelling = this.given.symbols ? {} : { symbols, isLower };
      runs.push(this.lines(cells + start * this.bytes, end - start, spelling));
    }
    return runs.length === 1 ? runs[0] : runs.flat();
  }

  private lines(cells: number, count: number, { symbols, isLower }: Spelling): string[] {
    const { blank } = this.given;
    if (this.bytes === 81 && (blank ?? symbols ?? this.given.symbols) === undefined)
      return takeDigits(this.scope, cells, count);
    // The library writes capitals. An x for a blank is swapped twice, and so keeps its case.
    const inCase = (text: string) => (isLower ? swapCase(text) : text);
    const options = this.optionsAround({
      format: "line",
      symbols: this.given.symbols ?? symbols ?? "1-9a",
      blank: typeof blank === "string" ? inCase(blank) : blank,
      lineEnd: "lf",
    });
    const text = inCase(
      this.scope.sizedText((...room) => this.c.sudoku_format(cells, count, ...room, options, 0)),
    );
    const lines = text.match(/.+/g) ?? [];
    // A jigsaw's regions are a second line.
    return lines.length === count ? lines : (text.match(/.+\n.+/g) ?? []);
  }
}

const warned = new Set<string>();

function warnOnce(warning: string): void {
  if (!warned.has(warning)) console.warn(`libsudoku: ${warning}`);
  warned.add(warning);
}

export function run<T>(options: Options, strings: Strings, work: (job: Job) => T): Promise<T> {
  let job: Job | undefined;
  const tell = () => {
    if (job?.warning) (options.onWarning ?? warnOnce)(job.warning);
    job?.notes.forEach((note) => options.onNote?.(note));
  };
  return call((scope) => work((job = new Job(scope, options, strings))), tell);
}
