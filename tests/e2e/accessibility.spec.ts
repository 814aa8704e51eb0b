import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { open, PAGES } from "./support/pages";

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test.use({ reducedMotion: "reduce" });

for (const locale of ["zh-CN", "en"]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const path of PAGES) {
      test(`#/${path} fits a phone, and axe finds nothing serious`, async ({ page }) => {
        await open(page, path);
        await page.waitForLoadState("networkidle");
        await expectAccessible(page);
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        ).toBeLessThanOrEqual(0);
      });
    }
  });
}

test("axe finds nothing serious in the settings", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "设置" }).tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
});
