// A verdict in the page, once the compiler is kept.

import { readFileSync } from "node:fs";
import { judge, openJudge, source, sourceOf } from "../../tests/e2e/support/judge";
import { expect, report, test } from "./support";

test.use({ locale: "en" });

/** What these processes hold, with each shared page counted once. Linux only. */
function megabytes(ids: number[]): number {
  const kilobytes = ids.map((id) => {
    try {
      return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))?.[1]);
    } catch {
      return 0;
    }
  });
  return kilobytes.reduce((sum, size) => sum + size, 0) / 1024;
}

for (const [name, file, check] of [
  ["60 lines of C++ with bits/stdc++.h", "division.cpp", "poly pta-l2018"],
  ["C", "missiles.c", "missiles plain"],
  ["Python", "missiles.py", "missiles plain"],
]) {
  test(name, async ({ page, browser }) => {
    await openJudge(page, check);
    // A source that does not build brings its compiler soonest.
    await source(page).fill(file.endsWith(".py") ? "(" : "#include <none>");
    await judge(page);
    await source(page).fill(sourceOf({ file }));
    await page.reload();
    await expect(source(page)).toBeVisible();

    const session = await browser.newBrowserCDPSession();
    const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
    const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
    const used = new Map<number, number>();
    let peak = 0;
    const watch = setInterval(async () => {
      const all = await processes();
      peak = Math.max(peak, megabytes(all.map(({ id }) => id)));
      for (const { id, cpuTime } of all) used.set(id, cpuTime - (before.get(id) ?? 0));
    }, 500);
    const started = performance.now();
    await expect(await judge(page)).toContainText("Passed");
    report(`${name}, from the tap to the verdict`, (performance.now() - started) / 1000, "s", { atMost: 15 });
    clearInterval(watch);
    report(
      "The whole browser's processor time",
      [...used.values()].reduce((a, b) => a + b),
      "s",
    );
    report("The whole browser's peak memory", peak, "MB", { atMost: 1024 });
  });
}
