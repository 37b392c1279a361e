// One call's options, and its grids as strings and in the library's memory.
import { call, type Scope, SudokuError } from "./native.js";
import { nativeOptions, type Options } from "./options.js";

const PLAIN = /^[0-9.]{81}$/;
const ZERO = "0".charCodeAt(0);

export class Job {
  readonly c: Scope["c"];
  readonly options: number;
  /** In one grid. */
  readonly bytes: number;

  constructor(
    readonly scope: Scope,
    private readonly given: Options,
  ) {
    this.c = scope.c;
    [this.options, this.bytes] = nativeOptions(scope, given);
  }

  /** Where the puzzles of some text now lie, how many there are, and the notes on them. */
  parse(text: string | Uint8Array | ArrayBuffer): [number, number, string[]] {
    const { c, scope } = this;
    const data =
      typeof text === "string"
        ? new TextEncoder().encode(text)
        : text instanceof ArrayBuffer
          ? new Uint8Array(text)
          : text;
    if (!(data instanceof Uint8Array)) throw new SudokuError("argument", "expected a string");
    const [pointer, found, report] = [scope.put(data), scope.room(4), scope.handle("report")];
    scope.require(c.sudoku_parse_with(pointer, data.length, 0, 0, found, this.options, 0));
    const count = scope.number(found);
    const grids = scope.room(count * this.bytes);
    scope.require(
      c.sudoku_parse_with(pointer, data.length, grids, count, found, this.options, report),
    );
    const notes = [];
    for (let note; (note = c.sudoku_report_note(report, notes.length)); )
      notes.push(scope.text(note));
    return [grids, count, notes];
  }

  /** Each string is one puzzle, in any form. */
  put(puzzles: readonly string[]): number {
    if (!Array.isArray(puzzles)) throw new SudokuError("argument", "expected an array of puzzles");
    const cells = new Uint8Array(puzzles.length * this.bytes);
    for (const [index, puzzle] of puzzles.entries()) {
      if (this.bytes === 81 && typeof puzzle === "string" && PLAIN.test(puzzle)) {
        for (let cell = 0; cell < 81; cell++)
          cells[index * 81 + cell] = Math.max(puzzle.charCodeAt(cell) - ZERO, 0);
        continue;
      }
      try {
        const [grid, count] = this.parse(puzzle);
        if (count !== 1)
          throw new SudokuError("malformed", `the text has ${count} puzzles, not one`);
        cells.set(this.scope.view(grid, this.bytes), index * this.bytes);
      } catch (error) {
        if (error instanceof SudokuError && puzzles.length > 1)
          error.message = `index ${index}: ${error.message}`;
        throw error;
      }
    }
    return this.scope.put(cells);
  }

  format(grids: number, count: number, options = this.options): string {
    return this.scope.sizedText((...room) =>
      this.c.sudoku_format(grids, count, ...room, options, 0),
    );
  }

  /** A line for each grid; for a jigsaw, two. */
  take(grids: number, count: number): string[] {
    const { shape, variants, blank, symbols = "1-9a" } = this.given;
    const [options] = nativeOptions(this.scope, {
      shape,
      variants,
      blank,
      symbols,
      format: "line",
    });
    const text = this.format(grids, count, options);
    // Only a jigsaw's bytes are no square.
    return text.match(Math.sqrt(this.bytes) % 1 ? /.+\n.+/g : /.+/g) ?? [];
  }
}

export function run<T>(options: Options, work: (job: Job) => T): Promise<T> {
  return call((scope) => work(new Job(scope, options)));
}
