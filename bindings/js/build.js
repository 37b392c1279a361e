// Makes dist/: the library as WebAssembly, and the module with the C header's constants.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const here = path.dirname(fileURLToPath(import.meta.url));
const [crate, dist] = [path.join(here, "../.."), path.join(here, "dist")];

function buildLibrary() {
  // Rust may have come without rustup. If the target is still missing, cargo says so.
  spawnSync("rustup", ["target", "add", TARGET]);
  const command = `rustc --release --locked --lib --crate-type cdylib --no-default-features
    --features full --target ${TARGET} --message-format json-render-diagnostics -- -Cstrip=symbols`;
  const printed = execFileSync("cargo", command.split(/\s+/), {
    cwd: crate,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const files = printed
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? []);
  return files.find((file) => file.endsWith(".wasm"));
}

function constants() {
  const header = fs.readFileSync(path.join(crate, "include/libsudoku/sudoku.h"), "utf8");
  const found = [...header.matchAll(/^#define SUDOKU_(\w+) (-?\d+)\r?$/gm)];
  const entries = found.map(([, name, value]) => `  ${name}: ${value},\n`).join("");
  return `// Made from sudoku.h by build.js.\nexport const C = {\n${entries}};\n`;
}

fs.rmSync(dist, { recursive: true, force: true });
fs.mkdirSync(dist);
fs.copyFileSync(buildLibrary(), path.join(dist, "sudoku.wasm"));
for (const name of ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-THIRD-PARTY"]) {
  fs.copyFileSync(path.join(crate, name), path.join(dist, name));
}
fs.writeFileSync(path.join(here, "src/header.ts"), constants());
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "-p", here], { stdio: "inherit" });
