// npm install && node demo.js
import process from "node:process";
import koffi from "koffi";

/** @type {Record<string, string>} */
const NAMES = { win32: "sudoku.dll", darwin: "libsudoku.1.dylib" };
const UTF8_PATHS = 6;

const lib = koffi.load(process.env.SUDOKU_LIBRARY ?? NAMES[process.platform] ?? "libsudoku.so.1");
const lastError = lib.func("const char *sudoku_last_error()");
const create = lib.func("int sudoku_create_file(uint64_t, const char *, void *, void *)");
const generate = lib.func("int sudoku_generate_file(uint64_t, const char *, void *, void *)");
const solve = lib.func("int sudoku_solve_file(const char *, const char *, void *, void *)");

/** @param {number} status */
function check(status) {
  if (status !== 0) throw new Error(lastError());
}

// koffi passes strings as UTF-8, which Windows would otherwise read in its code page.
const options = lib.func("void *sudoku_options_new()")();
check(lib.func("int sudoku_options_set(void *, int, uint64_t)")(options, UTF8_PATHS, 1));

check(create(3, "grids.txt", options, null));
check(generate(3, "puzzles.txt", options, null));
check(solve("puzzles.txt", "solutions.txt", options, null));
try {
  check(solve("missing.txt", "solutions.txt", options, null));
} catch (error) {
  process.stdout.write(`${error}\n`);
}
lib.func("void sudoku_options_free(void *)")(options);
