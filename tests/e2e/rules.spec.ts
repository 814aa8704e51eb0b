import { expect, test } from "./support";
import { open } from "./support/pages";

test("the rules are linked from the table, picture every kind, and lead back to a game", async ({ page }) => {
  await open(page, "doudizhu?play");
  await page.getByRole("button", { name: "设置" }).tap();
  await page.getByRole("link", { name: "看看规则" }).tap();
  const section = (title: string) => page.locator("section", { hasText: title });
  await expect(section("十四种牌型").getByRole("img")).toHaveCount(14);
  await expect(section("容易弄错的牌").getByRole("heading", { level: 3 })).toHaveText([
    ...Array(4).fill("不能出"),
    "飞机带单",
    "四带二",
  ]);
  await expect(page.locator(".rules-row b")).toHaveText([
    "顺子 4–8",
    "顺子 3–7",
    "软炸 ×2",
    "炸弹 ×4",
    "纯癞子炸 ×4",
    "王炸 ×4",
    "软炸 ×2",
    "炸弹 ×4",
    "混癞子炸 ×4",
    "纯癞子炸 ×4",
    "五星炸弹 ×6",
    "六星炸弹 ×6",
    "王炸 ×6",
    "打出",
    "不用出",
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("link", { name: "去玩一局" }).tap();
  await expect(page.getByRole("button", { name: "开始游戏" })).toBeVisible();
});
