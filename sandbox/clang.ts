// Builds C and C++ into a WASI program.

// biome-ignore-all assist/source/organizeImports: `serve` must come first.
import { joined, serve } from "./serve";
import { commands, Exit, type Tree } from "@yowasp/clang";
import { CRASHES, GROW, IGNORED } from "./imports";

const STACK_BYTES = 8 << 20;
const CHECKS = "array-bounds,return,null,integer-divide-by-zero";

const FLAGS = [
  "-include include/prelude.h -idirafter include -I checks -fno-color-diagnostics -w",
  `-fsanitize=${CHECKS} -fno-sanitize-recover=all -fsanitize-minimal-runtime -fno-sanitize-link-runtime`,
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_WASI_EMULATED_PROCESS_CLOCKS",
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--allow-undefined-file=imports.txt,--wrap=sbrk,--strip-all`,
  "-lwasi-emulated-process-clocks -lc-printscan-long-double",
].flatMap((flags) => flags.split(" "));

/** libc++ leaves it to this header what a failed check does. */
const ASSERTION_HANDLER = `#pragma once
extern "C" [[noreturn]] void __ubsan_handle_out_of_bounds_minimal_abort();
#define _LIBCPP_ASSERTION_HANDLER(message) __ubsan_handle_out_of_bounds_minimal_abort()
`;

function tree(files: [string, string][]): Tree {
  const root: Tree = {};
  for (const [path, text] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names[names.length - 1]] = text;
  }
  return root;
}

serve(async ({ attempt: { language, name, files, flags, limits } }) => {
  const said: Uint8Array[] = [];
  const keep = (bytes: Uint8Array | null) => void (bytes && said.push(bytes.slice()));
  const options = { stdout: keep, stderr: keep, decodeASCII: false, fetchProgress: () => {} };
  const compile = commands[language === "C" ? "clang" : "clang++"];
  const inputs = tree([
    ...files,
    ["checks/__assertion_handler", ASSERTION_HANDLER],
    ["imports.txt", [...Object.keys(CRASHES), ...IGNORED, GROW].join("\n")],
  ]);
  try {
    // Loads the compiler, without a line on the console for each piece.
    await compile(undefined, {}, options);
    const words = [...flags, name, ...FLAGS, `-Wl,--max-memory=${limits[0]}`, "-o", "main.wasm"];
    const outputs = await compile(words, inputs, options);
    const binary = outputs?.["main.wasm"];
    if (binary instanceof Uint8Array) return { binary: binary.slice() };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { log: new TextDecoder().decode(joined(said)) };
});
