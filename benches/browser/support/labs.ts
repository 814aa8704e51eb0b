// What the benchmarks of both labs share.

import type { Page } from "@playwright/test";
import { report } from ".";

export { workerMegabytes } from "../../../tests/e2e/support/worker";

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
