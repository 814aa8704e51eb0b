// The one browser test of `./dev test quick`.

import { expect, test } from "./support";
import { open } from "./support/pages";
import { button, hand, playToTheEnd } from "./support/table";

test("a newcomer is one tap from a game, and plays it to the end", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "入座开打" }).tap();
  await expect(hand(page)).toHaveCount(17);
  await playToTheEnd(page);
  await expect(button(page, "再来一局")).toBeVisible();
});
