// Runs a compiled C or C++ program, in a new instance for each input.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { CRASHES, GROW, IGNORED } from "./imports";
import type { Attempt, End, Run } from "./protocol";
import { joined, KEPT_ERROR_BYTES, PAGE_BYTES, serve } from "./serve";

/** Is thrown through the program, to end it. */
class Halt {
  constructor(readonly end: End) {}
}

function halt(end: End): never {
  throw new Halt(end);
}

let program: WebAssembly.Module;
let limits: Attempt["limits"];

/** Where the new bytes start. */
function grow(memory: WebAssembly.Memory, bytes: number): number {
  try {
    return memory.grow(Math.ceil((bytes >>> 0) / PAGE_BYTES)) * PAGE_BYTES;
  } catch {
    return halt("OutOfMemory");
  }
}

function endOf(error: unknown, memory: WebAssembly.Memory | undefined): End {
  if (!memory) return "OutOfMemory";
  if (error instanceof Halt) return error.end;
  if (/call stack|recursion/.test(String(error))) return { Crashed: "StackOverflow" };
  return { Crashed: /unreachable/i.test(String(error)) ? "Aborted" : "BadAccess" };
}

function run(input: string): Run {
  const [, outputBytes, fileBytes] = limits;
  const output: Uint8Array[] = [];
  let [errors, printed, filed]: [Uint8Array, number, number] = [new Uint8Array(), 0, 0];
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(input))),
    new ConsoleStdout((bytes) => {
      output.push(bytes.slice(0, outputBytes));
      printed += bytes.length;
      if (printed > outputBytes) halt("Flooded");
    }),
    new ConsoleStdout((bytes) => {
      errors = joined([errors, bytes]).slice(-KEPT_ERROR_BYTES);
    }),
    new PreopenDirectory(".", new Map()),
  ];
  const wasi = new WASI(["main"], [], streams, { debug: false });
  const calls = {
    ...wasi.wasiImport,
    fd_write(fd: number, ...rest: number[]) {
      const result = wasi.wasiImport.fd_write(fd, ...rest);
      if (wasi.fds[fd] instanceof OpenFile) {
        filed += new DataView(wasi.inst.exports.memory.buffer).getUint32(rest[2], true);
        if (filed > fileBytes) halt("Flooded");
      }
      return result;
    },
  };
  const env = Object.fromEntries([
    ...Object.entries(CRASHES).map(([name, crash]) => [name, () => halt({ Crashed: crash })]),
    ...IGNORED.map((name) => [name, () => 0]),
    [GROW, (bytes: number) => grow(wasi.inst.exports.memory, bytes)],
  ]);
  const started = performance.now();
  let [end, memory]: [End, WebAssembly.Memory?] = ["Stopped"];
  try {
    const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: calls, env });
    memory = instance.exports.memory as WebAssembly.Memory;
    end = { Exited: wasi.start(instance as Parameters<WASI["start"]>[0]) };
  } catch (error) {
    end = endOf(error, memory);
  }
  return { end, output: joined(output), errors, seconds: (performance.now() - started) / 1000 };
}

serve(async ({ attempt, binary }) => {
  program = await WebAssembly.compile(binary ?? new Uint8Array());
  limits = attempt.limits;
  return {};
}, run);
