// `./dev shots judge fishing`: whole pages as they open, at the three sizes, in target/shots.

import { shoot, test } from "./support";

for (const route of (process.env.PAIZHUO_ROUTES || "home").split(" ")) {
  test(route, async ({ page }) => {
    await page.goto(route === "home" ? "#/" : `#/${route}`);
    await page.locator(".page").waitFor({ state: "attached" });
    await page.waitForTimeout(1000);
    await shoot(page, route.replace(/\W.*/, ""), { fullPage: true });
  });
}
