// Several lists of puzzles, drawn as one book.
import { Puzzle } from "./constraints.js";
import { run } from "./job.js";
import { SudokuError } from "./native.js";
import { cString, nativeShape, type Options } from "./options.js";

/** Without a `shape` or `variants` of its own, it has those of the options. */
export interface Section extends Pick<Options, "shape" | "variants"> {
  title: string;
  /** A list of them, or the text or the bytes of a file. */
  puzzles: readonly (string | Puzzle)[] | string | Uint8Array | ArrayBuffer;
}

async function textOf(section: Section): Promise<unknown> {
  const known = ["title", "puzzles", "shape", "variants"];
  if (typeof section?.title !== "string" || !Object.keys(section).every((k) => known.includes(k)))
    throw new SudokuError("argument", "a section has a title, puzzles, and any shape and variants");
  if (!Array.isArray(section.puzzles)) return section.puzzles;
  const text = async (one: unknown) => {
    if (typeof one === "string") return one;
    if (one instanceof Puzzle) return one.format();
    throw new SudokuError("argument", `a puzzle is a string or a Puzzle, not ${one}`);
  };
  return (await Promise.all(section.puzzles.map(text))).join("\n\n");
}

/** One PDF, or an SVG if that is the format, numbered throughout and with any `answers` last. */
export async function book(sections: readonly Section[], options: Options = {}): Promise<string> {
  if (!Array.isArray(sections)) throw new SudokuError("argument", "expected an array of sections");
  const texts = await Promise.all(sections.map(textOf));
  return run(options, {}, (job) => {
    const { c, scope } = job;
    const fields = sections.flatMap((section, index) => [
      cString(scope, "title", section.title),
      ...scope.putText(texts[index]),
      (section.shape ?? section.variants) ? nativeShape(scope, section) : 0,
    ]);
    const list = scope.put(new Uint8Array(new Uint32Array(fields).buffer));
    const report = scope.handle("report");
    const drawn = scope.sizedText(
      (...room) => c.sudoku_wasm_book(list, sections.length, ...room, job.options, report),
      job,
    );
    job.keepNotes(report);
    return drawn;
  });
}
