// Pages that change with the date.

import { expect, test } from "./support";
import { open } from "./support/pages";
import { button } from "./support/table";

test.use({ timezoneId: "America/Los_Angeles" });

test("the daily contest moves on at midnight in Beijing, on a page left open", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-31T15:59:00Z");
  await open(page, "daily");
  await expect(page.getByRole("heading", { name: "2026年12月31日" })).toBeVisible();
  await page.clock.setFixedTime("2026-12-31T16:01:00Z");
  await expect(page.getByRole("heading", { name: "2027年1月1日" })).toBeVisible();
  await expect(button(page, "2027年1月1日")).toBeEnabled();
});
