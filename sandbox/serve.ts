// What every worker of the sandbox shares. It is imported first, since libraries take hold of `fetch` as they load.

import type { Preparation, Prepared, Run } from "./protocol";

/** How much of the end of standard error is kept. */
export const KEPT_ERROR_BYTES = 2000;

export const PAGE_BYTES = 64 << 10;

let files: Record<string, Blob> = {};

// There is no network here. A library that fetches its files gets those that the page handed in.
globalThis.fetch = async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  const file = files[name];
  if (!file) throw new TypeError("The sandbox has no network");
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const body = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": type } });
};
// Pyodide refuses a worker that has it, and a frame without an origin can start no module worker.
Object.defineProperty(globalThis, "importScripts", { value: undefined });

/** Answers the page: a preparation first, and then any number of inputs. */
export function serve(
  prepare: (preparation: Preparation) => Promise<Prepared>,
  run?: (input: string) => Run,
): void {
  self.onmessage = ({ data, ports: [port] }) => {
    files = data;
    port.onmessage = async ({ data }: MessageEvent<Preparation | string>) => {
      try {
        port.postMessage(typeof data === "string" ? run?.(data) : await prepare(data));
      } catch (error) {
        reportError(error);
      }
    };
  };
}

export function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
