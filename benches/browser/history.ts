// A long history: how soon its page opens, and what ending a game costs beside it.

import type { Page } from "@playwright/test";
import { importFile, logged, oldHistory, openSettings } from "../../tests/e2e/support/history";
import { open } from "../../tests/e2e/support/pages";
import { button, NEARLY_WON, resume } from "../../tests/e2e/support/table";
import { expect, report, slowCpu, test } from "./support";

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
    await slowCpu(page);
    await page.reload();
    await page.locator(".history-game").first().waitFor();
    const seconds = (await page.evaluate(() => performance.now())) / 1000;
    await expect(page.locator(".history-totals dd").first()).toHaveText(`${games + 1}`);
    report(`loading the history page, CPU slowed 4 times, ${games} games`, seconds, "s", { atMost: 1 });
  });
}
