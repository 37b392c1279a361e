// Loads the library, and lends a call the memory and handles that it needs.
import { C } from "./header.js";

export type ErrorCode =
  | "argument"
  | "malformed"
  | "unsolvable"
  | "not-unique"
  | "limit"
  | "effort"
  | "internal";

/** Every failure. `code` is for programs, and `message` for people. */
export class SudokuError extends Error {
  override name = "SudokuError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const CODES: Record<number, ErrorCode> = {
  [C.ERROR_ARGUMENT]: "argument",
  [C.ERROR_MALFORMED]: "malformed",
  [C.ERROR_UNSOLVABLE]: "unsolvable",
  [C.ERROR_NOT_UNIQUE]: "not-unique",
  [C.ERROR_LIMIT]: "limit",
  [C.ERROR_EFFORT]: "effort",
};

type Argument = number | bigint;
type Exports = { memory: WebAssembly.Memory } & Record<
  `sudoku_${string}`,
  (...all: Argument[]) => number
>;
/** The library's file, or its bytes. */
export type Source = string | URL | BufferSource;

/** As in C:\app, which would also parse as a URL. */
const DRIVE = /^[a-z]:/i;

async function read(source: Source): Promise<BufferSource> {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  const isPath =
    typeof source === "string" &&
    (DRIVE.test(source) || (!globalThis.location && !URL.canParse(source)));
  if (isPath || String(source).startsWith("file:")) {
    // Named by a variable, so that bundlers for the browser leave it alone.
    const name = "node:fs/promises";
    const files = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
    return files.readFile(isPath ? source : new URL(source));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`cannot load ${source}: status ${response.status}`);
  return response.arrayBuffer();
}

let compiled: Promise<WebAssembly.Module> | undefined;
let running: Promise<Library> | undefined;

/** Loads the library from elsewhere than beside this module. Other calls need no such start. */
export async function load(
  source: Source = new URL("./sudoku.wasm", import.meta.url),
): Promise<void> {
  running = undefined;
  compiled = read(source).then((bytes) => WebAssembly.compile(bytes));
  await compiled.catch((error) => {
    compiled = running = undefined;
    throw error;
  });
}

/** One instance of it. */
class Library {
  hasStopped = false;
  bytes = new Uint8Array();
  words = new DataView(this.bytes.buffer);

  constructor(readonly c: Exports) {}

  /** Memory that grows leaves its views empty. */
  withFreshViews(): this {
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.c.memory.buffer);
      this.words = new DataView(this.c.memory.buffer);
    }
    return this;
  }
}

async function start(): Promise<Library> {
  return new Library((await WebAssembly.instantiate(await compiled!)).exports as Exports);
}

/** The longest string in V8, whose limit is the least of any engine's. */
export const LONGEST_TEXT = 2 ** 29 - 24;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Enough for one grid as text or as a picture. */
const USUAL_ROOM = 1 << 14;

/** The functions that make and free each kind. */
const HANDLES = {
  options: ["sudoku_options_new", "sudoku_options_free"],
  report: ["sudoku_report_new", "sudoku_report_free"],
  shape: ["sudoku_shape_new", "sudoku_shape_free"],
  step: ["sudoku_step_new", "sudoku_step_free"],
  puzzle: ["sudoku_puzzle_new", "sudoku_puzzle_free"],
} as const;

/** What one call has borrowed. A view of memory is good only until the library is next called. */
export class Scope {
  readonly c: Exports;
  private readonly toFree: (() => void)[] = [];

  constructor(private readonly library: Library) {
    this.c = library.c;
  }

  get bytes(): Uint8Array {
    return this.library.withFreshViews().bytes;
  }

  get words(): DataView {
    return this.library.withFreshViews().words;
  }

  room(bytes: number): number {
    const pointer = bytes < 2 ** 31 ? this.c.sudoku_wasm_new(bytes) >>> 0 : 0;
    return this.owned(pointer, () => this.c.sudoku_wasm_free(pointer, bytes));
  }

  handle(kind: keyof typeof HANDLES): number {
    const [make, free] = HANDLES[kind];
    const pointer = this.c[make]();
    return this.owned(pointer, () => this.c[free](pointer));
  }

  private owned(pointer: number, free: () => void): number {
    if (pointer === 0) throw new SudokuError("limit", "out of memory");
    this.toFree.push(free);
    return pointer;
  }

  /** Copies data in, with a NUL after it. */
  put(data: Uint8Array | string): number {
    const bytes = typeof data === "string" ? encoder.encode(data) : data;
    const pointer = this.room(bytes.length + 1);
    this.bytes.set(bytes, pointer);
    return pointer;
  }

  /** Copies a caller's text in, and gives its place and its length. */
  putText(text: unknown): [number, number] {
    const data =
      typeof text === "string"
        ? encoder.encode(text)
        : text instanceof ArrayBuffer
          ? new Uint8Array(text)
          : text;
    if (!(data instanceof Uint8Array)) throw new SudokuError("argument", "expected a string");
    return [this.put(data), data.length];
  }

  view(pointer: number, bytes: number): Uint8Array {
    return this.bytes.subarray(pointer >>> 0, (pointer >>> 0) + bytes);
  }

  /** Writes as much of the text as fits, and gives the number of its characters that did. */
  encode(text: string, pointer: number, capacity: number): number {
    return encoder.encodeInto(text, this.view(pointer, capacity)).read;
  }

  decode(pointer: number, length: number): string {
    return length === 0 ? "" : decoder.decode(this.view(pointer, length));
  }

  /** The integer of four bytes at `pointer`. */
  number(pointer: number): number {
    return this.words.getInt32(pointer >>> 0, true);
  }

  /** The C string at `pointer`. */
  text(pointer: number): string {
    const start = pointer >>> 0;
    return this.decode(start, this.bytes.indexOf(0, start) - start);
  }

  /** A report's notes, or its faults. */
  texts(report: number, kind: "note" | "fault"): string[] {
    const found = [];
    for (let text; (text = this.c[`sudoku_report_${kind}`](report, found.length)); )
      found.push(this.text(text));
    return found;
  }

  /** One of a report's figures. */
  figure(report: number, figure: number): number {
    return Number(this.c.sudoku_report_get(report, figure));
  }

  /** Asks for some text, and does so again if it needs more room. `judge` takes each status. */
  sizedText(
    write: (text: number, capacity: number, length: number) => number,
    judge: Pick<Scope, "require"> = this,
    capacity = USUAL_ROOM,
  ): string {
    const [text, found] = [this.room(capacity), this.room(4)];
    const status = write(text, capacity, found);
    const length = this.number(found) >>> 0;
    judge.require(status, length < capacity ? C.OK : C.ERROR_LIMIT);
    this.requireString(length);
    return length < capacity ? this.decode(text, length) : this.sizedText(write, judge, length + 1);
  }

  /** Throws, unless a string can hold so many bytes. */
  requireString(length: number): void {
    if (length <= LONGEST_TEXT) return;
    const cause = `the text has ${length} bytes, and a string holds ${LONGEST_TEXT}`;
    throw new SudokuError("limit", `${cause}; ask for it in parts`);
  }

  /** Throws, unless the status is success or the one `allowed`. */
  require(status: number, allowed = C.OK): void {
    if (status !== C.OK && status !== allowed) {
      throw new SudokuError(CODES[status] ?? "internal", this.text(this.c.sudoku_last_error()));
    }
  }

  end(): void {
    this.toFree.forEach((free) => free());
  }
}

/** Runs a job on the library, and then `after`, however that has ended. */
export async function call<T>(job: (scope: Scope) => T, after: () => void): Promise<T> {
  if (!compiled) await load();
  const library = await (running ??= start());
  // It has stopped in a call that was waiting ahead of this one.
  if (library.hasStopped) return call(job, after);
  const scope = new Scope(library);
  try {
    const result = job(scope);
    scope.end();
    return result;
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) {
      scope.end();
      throw error;
    }
    // WebAssembly cannot unwind, so after a trap the next call starts afresh.
    library.hasStopped = true;
    running = undefined;
    throw new SudokuError("internal", `the library stopped: ${error.message}`);
  } finally {
    after();
  }
}
