// `./dev shots judge 'doudizhu > 开始游戏'`: pages as they open, or after taps on the named controls.

import { shoot, test } from "./support";
import { open } from "./support/pages";

for (const line of (process.env.PAIZHUO_ROUTES || "home").split("\n")) {
  const [route = "", ...taps] = line.split(">").map((part) => part.trim());
  test(line, async ({ page }) => {
    await open(page, route === "home" ? "" : route);
    for (const name of taps) {
      await page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();
    }
    await page.waitForTimeout(Number(process.env.PAIZHUO_WAIT ?? 1000));
    await shoot(page, [route.replace(/\W+/g, "-").replace(/^(.{16}).+(.{12})$/, "$1$2"), ...taps].join("-"), {
      fullPage: taps.length === 0,
    });
  });
}
