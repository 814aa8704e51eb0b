// What the benchmarks of both labs share.

import type { Page } from "@playwright/test";
import { report } from ".";

/** Reports how long `work` takes, and the longest that the page goes without a frame meanwhile. */
export async function measure(page: Page, name: string, work: () => Promise<void>): Promise<void> {
  const frames = await page.evaluateHandle(() => {
    const state = { last: performance.now(), longest: 0, watching: true };
    requestAnimationFrame(function frame() {
      state.longest = Math.max(state.longest, performance.now() - state.last);
      state.last = performance.now();
      if (state.watching) requestAnimationFrame(frame);
    });
    return state;
  });
  const start = performance.now();
  await work();
  report(name, performance.now() - start, "ms");
  const longest = await frames.evaluate(async (state) => {
    await new Promise(requestAnimationFrame);
    state.watching = false;
    return state.longest;
  });
  report("  longest pause of the page", longest, "ms");
}

/** The WebAssembly memory of the page's worker, which never shrinks. */
export async function workerMegabytes(page: Page): Promise<number> {
  const bytes = await page.workers()[0]?.evaluate<number>("wasm_bindgen.initSync().memory.buffer.byteLength");
  return (bytes ?? Number.NaN) / 1e6;
}
