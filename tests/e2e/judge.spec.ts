import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { open } from "./support/pages";

async function type(page: Page, last: string, reply: string): Promise<void> {
  await page.getByRole("textbox", { name: "上一手" }).fill(last);
  await page.getByRole("textbox", { name: "这一手" }).fill(reply);
}

test("typed plays get their kinds, a verdict and its reason", async ({ page }) => {
  await open(page, "judge");
  const cases = [
    ["9 10 J Q K", "１０，ｊ、q k a", "顺子", "顺子", "压得过同是顺子，10–A 大于 9–K。"],
    ["KK", "[K, K]", "对子", "对子", "压不过需要大于 K 的对子。"],
    ["333344", "5555", "四带二", "炸弹", "压得过炸弹能压过"],
    ["2222", "小王 大王", "炸弹", "王炸", "压得过王炸最大"],
    ["N", "3", "不出", "单牌", "压得过上一手没有出牌"],
    ["JQKA2", "SJ BJ", "无效牌型", "王炸", "压不过上一手不是有效牌型"],
  ] as const;
  for (const [last, reply, lastKind, replyKind, verdict] of cases) {
    await type(page, last, reply);
    await expect(page.locator(".judge-kind")).toHaveText([lastKind, replyKind]);
    await expect(page.getByRole("status")).toContainText(verdict);
  }
  await page.reload();
  await expect(page.getByRole("textbox", { name: "这一手" })).toHaveValue("SJ BJ");
});

test("a bad card is named, and the text stays", async ({ page }) => {
  await open(page, "judge");
  await type(page, "3 <b>", "77777");
  await expect(page.getByText("“<b>”不是一张牌")).toBeVisible();
  await expect(page.getByText("一副牌里只有 4 张 7")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("请先改正上面标出的输入。");
  await expect(page.getByRole("textbox", { name: "上一手" })).toHaveValue("3 <b>");
});

test("plays can be picked from a whole deal", async ({ page }) => {
  await open(page, "judge");
  const pile = (name: string) => page.getByRole("group", { name }).getByRole("button");
  for (const name of ["玩家 1", "玩家 2", "玩家 3"]) await expect(pile(name)).toHaveCount(17);
  await expect(pile("底牌")).toHaveCount(3);
  await pile("玩家 1").last().tap();
  await page.getByRole("button", { name: "这一手", exact: true }).tap();
  await pile("玩家 1").first().tap();
  await expect(page.locator(".judge-kind")).toHaveText(["单牌", "单牌"]);
  await expect(page.getByRole("status")).toContainText("压得过");
  await expect(page.getByRole("status")).toBeInViewport();
  await page.getByRole("button", { name: "交换" }).tap();
  await expect(page.getByRole("status")).toContainText("压不过");
});
