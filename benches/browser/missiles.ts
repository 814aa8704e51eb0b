// A million heights on the page, and the race in the worker.

import { button, choose, openFile } from "../../tests/e2e/support/labs";
import { open } from "../../tests/e2e/support/pages";
import { expect, report, test } from "./support";
import { measure, workerMegabytes } from "./support/labs";

test("a million heights", async ({ page }) => {
  await open(page, "missiles");
  await expect(page.locator(".missiles-answers")).toBeVisible();
  const heights = Array.from({ length: 1_000_000 }, (_, index) => (index * index * 7919) % 9_999_991);
  await measure(page, "A file of 1,000,000 heights, to the chart", async () => {
    await openFile(page, heights.join(" "));
    await page.getByRole("img", { name: "第 1 到第 1,000,000 枚" }).waitFor();
  });
  report("  the worker's memory", await workerMegabytes(page), "MB", { atMost: 64 });
  await measure(page, "Lighting a system", () => choose(page, "证明", "系统分配"));
  await measure(page, "Zooming in", () => button(page, "放大").tap());
});

test("the race", async ({ page }) => {
  await open(page, "missiles");
  await choose(page, "栏目", "竞速");
  await button(page, "开始竞速").tap();
  await expect(page.getByText("已完成")).toBeVisible({ timeout: 120_000 });
  const fitted = await page.locator(".missiles-exponent").allTextContents();
  const theory = { enumeration: 3, "dynamic programming": 2, greedy: 2, "binary search": 1 };
  for (const [index, [method, exponent]] of Object.entries(theory).entries()) {
    report(`Fitted exponent in the browser, ${method}`, Number(fitted[index]), "");
    report(`  distance from ${exponent}`, Math.abs(Number(fitted[index]) - exponent), "", { atMost: 0.3 });
  }
});
