import { expect, frameRate, quantile, report, SIZES, slowCpu, test } from "./support";

// After 13 plays every rank is on the table, and the next card catches them all.
const SAVE = { hands: ["A 3 5 7 9 J K 2", "2 4 6 8 10 Q A"], opponent: "person", plays: 13 };
/** From the tap until the last of the 14 cards has landed. */
const CATCH_MS = 3700;

test("frames during the longest catch", async ({ page }) => {
  await page.setViewportSize(SIZES.portrait);
  await page.addInitScript((data) => {
    localStorage.setItem("paizhuo.fishing", JSON.stringify({ version: 1, data }));
  }, SAVE);
  await slowCpu(page);
  await page.goto("#/fishing");
  const rates: number[] = [];
  for (let run = 0; run < 5; run++) {
    await page.reload();
    await page.getByRole("button", { name: "小哈翻牌" }).click();
    rates.push(await frameRate(page, CATCH_MS));
    await expect(page.locator(".fishing-second .fishing-count")).toHaveText("14 张");
  }
  report("a catch of 14 cards, CPU slowed 4×, median of 5", quantile(rates, 0.5), "frames/s", {
    atLeast: 55,
  });
});
