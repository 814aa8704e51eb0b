// Runs a Python program in Pyodide.

// biome-ignore-all assist/source/organizeImports: `serve` must come first.
import { KEPT_ERROR_BYTES, PAGE_BYTES, serve } from "./serve";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import driver from "./driver.py";
import type { Attempt, End, Run } from "./protocol";

/** Emscripten's EFBIG. */
const FILE_TOO_LARGE = 22;

let python: PyodideAPI;
let call: (name: "check" | "run") => string | number | undefined;
let hasFlooded = false;

/** Past the limits, Python gets a `MemoryError` or an `OSError`. */
function impose([memoryBytes, outputBytes, fileBytes]: Attempt["limits"]): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > memoryBytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  const { FS } = python;
  const { write } = FS;
  FS.write = (stream: { path: string; position: number }, ...rest: unknown[]) => {
    const { path, position } = stream;
    if (position <= (path === "/tmp/out" ? outputBytes : fileBytes)) return write.call(FS, stream, ...rest);
    hasFlooded = true;
    throw new FS.ErrnoError(FILE_TOO_LARGE);
  };
}

function run(input: string): Run {
  python.FS.writeFile("/tmp/in", input);
  hasFlooded = false;
  const started = performance.now();
  let [end, isSpent]: [End, boolean] = ["Stopped", false];
  try {
    end = { Exited: Number(call("run")) };
  } catch (error) {
    // The interpreter itself is gone, as after `os._exit`.
    const { status } = error as { status?: number };
    const crash = /call stack|recursion/.test(String(error)) ? "StackOverflow" : "Aborted";
    [end, isSpent] = [status === undefined ? { Crashed: crash } : { Exited: status }, true];
  }
  const seconds = (performance.now() - started) / 1000;
  const [output, errors] = ["/tmp/out", "/tmp/errors"].map((path) => python.FS.readFile(path));
  return {
    end: hasFlooded ? "Flooded" : end,
    output,
    errors: errors.slice(-KEPT_ERROR_BYTES),
    seconds,
    isSpent,
  };
}

serve(async ({ attempt: { files, limits } }) => {
  python = await loadPyodide({
    createPyodideModule,
    indexURL: "https://sandbox.invalid/",
    lockFileContents: (await fetch("pyodide-lock.json")).text(),
    jsglobals: {},
  });
  python.FS.writeFile(...files[0]);
  const names = python.toPy({});
  python.runPython(driver, { globals: names });
  call = (name) => names.get(name)();
  impose(limits);
  return { log: call("check")?.toString() };
}, run);
