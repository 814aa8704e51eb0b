// pack.js FOLDER: writes the compilers into FOLDER/compilers, and their list to FOLDER/compilers.json.
//
// Each file is gzipped and cut into parts that are named after their content. So a download can go on where it
// stopped, no host refuses a file for its size, and a new release costs users only the files that changed.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

const PART_BYTES = 1 << 20;
const folder = process.argv[2];

/** A worker's script, with its libraries. @param {string} name @returns {[string, Buffer]} */
function bundled(name) {
  const flags = [
    "--bundle --minify --format=iife --target=es2022 --log-level=error --loader:.py=text",
    '--external:node:* --external:ws --define:import.meta.url="https://sandbox.invalid/"',
  ].flatMap((flags) => flags.split(" "));
  return [`${name}.js`, execFileSync("esbuild", [`sandbox/${name}.ts`, ...flags], { maxBuffer: 1 << 26 })];
}

/** @param {string} path @returns {[string, Buffer]} */
const copied = (path) => [basename(path), readFileSync(join("node_modules", path))];

/** @param {Buffer} content */
function parts(content) {
  const packed = gzipSync(content);
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, index) => {
    const part = packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
    const digest = createHash("sha256").update(part).digest();
    const path = `compilers/${digest.toString("hex", 0, 8)}.bin`;
    writeFileSync(join(folder, path), part);
    return { path, bytes: part.length, integrity: `sha256-${digest.toString("base64")}` };
  });
}

/** @param {[string, Buffer][]} files */
const toolchain = (files) => Object.fromEntries(files.map(([name, content]) => [name, parts(content)]));

const LLVM = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

mkdirSync(join(folder, "compilers"), { recursive: true });
const list = {
  clang: toolchain([
    bundled("clang"),
    bundled("wasi"),
    ...LLVM.map((name) => copied(`@yowasp/clang/gen/${name}`)),
  ]),
  python: toolchain([bundled("python"), ...PYODIDE.map((name) => copied(`pyodide/${name}`))]),
};
writeFileSync(join(folder, "compilers.json"), JSON.stringify(list));
