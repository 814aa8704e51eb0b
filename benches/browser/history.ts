// A long history: how soon its page opens, and what ending a game costs beside it.

import type { Page } from "@playwright/test";
import { importFile, logged, oldHistory, openSettings } from "../../tests/e2e/support/history";
import { open } from "../../tests/e2e/support/pages";
import { button, NEARLY_WON, resume } from "../../tests/e2e/support/table";
import { announce, expect, quantile, report, secondsUntilShown, slowCpu, test } from "./support";

const LOADS = 5;
const MARKING_MS = 5000;

/** The seconds that the page's thread has worked so far, as Chromium counts them. */
async function workCounter(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  };
}

for (const count of [20, 20_000]) {
  test(`${count} games`, async ({ page }) => {
    const history = JSON.stringify({ version: 1, data: oldHistory(count) });
    await openSettings(page);
    await importFile(page, JSON.stringify({ version: 1, data: { paizhuo: [["history", history]] } }));
    await page.getByText("已导入").waitFor({ timeout: 120_000 });
    const games = (await logged(page)).length;

    await resume(page, NEARLY_WON);
    await button(page, "提示").tap();
    const worked = await workCounter(page);
    const before = await worked();
    await button(page, "出牌").tap();
    await button(page, "再来一局").waitFor();
    report(
      `work from the last play to the settlement, ${games} games`,
      1000 * ((await worked()) - before),
      "ms",
    );

    await open(page, "history");
    // The coach marks the latest games once.
    await page.waitForTimeout(MARKING_MS);
    await slowCpu(page);
    const seconds: number[] = [];
    await announce(page, ".history-game");
    for (let load = 0; load < LOADS; load++) seconds.push(await secondsUntilShown(page, () => page.reload()));
    await expect(page.locator(".history-totals dd").first()).toHaveText(`${games + 1}`);
    const name = `loading the history page, slowed, ${games} games, median of ${LOADS}`;
    report(name, quantile(seconds, 0.5), "s", { atMost: 1 });
  });
}
