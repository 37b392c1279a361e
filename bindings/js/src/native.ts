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
let running: Promise<Exports> | undefined;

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

async function start(): Promise<Exports> {
  return (await WebAssembly.instantiate(await compiled!)).exports as Exports;
}

/** The longest string in V8, whose limit is the least of any engine's. */
export const LONGEST_TEXT = 2 ** 29 - 24;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** What one call has borrowed. Memory can move as it grows, so no view of it is kept. */
export class Scope {
  private readonly toFree: (() => void)[] = [];

  constructor(readonly c: Exports) {}

  room(bytes: number): number {
    const pointer = bytes < 2 ** 31 ? this.c.sudoku_wasm_new(bytes) >>> 0 : 0;
    return this.owned(pointer, () => this.c.sudoku_wasm_free(pointer, bytes));
  }

  handle(kind: "options" | "report" | "shape" | "step" | "puzzle"): number {
    const pointer = this.c[`sudoku_${kind}_new`]();
    return this.owned(pointer, () => this.c[`sudoku_${kind}_free`](pointer));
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
    this.view(pointer, bytes.length).set(bytes);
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

  view(pointer: number, bytes?: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, pointer >>> 0, bytes);
  }

  /** The integer of four bytes at `pointer`. */
  number(pointer: number): number {
    return new DataView(this.c.memory.buffer).getInt32(pointer, true);
  }

  text(pointer: number): string {
    const bytes = this.view(pointer);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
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

  /** Asks for the length of some text, and then for the text. */
  sizedText(write: (text: number, capacity: number, length: number) => number): string {
    const length = this.room(4);
    this.require(write(0, 0, length));
    const capacity = (this.number(length) >>> 0) + 1;
    if (capacity > LONGEST_TEXT + 1) {
      const cause = `the text has ${capacity - 1} bytes, and a string holds ${LONGEST_TEXT}`;
      throw new SudokuError("limit", `${cause}; ask for it in parts`);
    }
    const text = this.room(capacity);
    this.require(write(text, capacity, 0));
    return this.text(text);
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

export async function call<T>(job: (scope: Scope) => T): Promise<T> {
  if (!compiled) await load();
  const scope = new Scope(await (running ??= start()));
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
    running = undefined;
    throw new SudokuError("internal", `the library stopped: ${error.message}`);
  }
}
