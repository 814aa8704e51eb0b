import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { button, pick } from "./support/labs";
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
    ["JQKA2", "SJ BJ", "无效牌型", "王炸", "压不过上一手不是有效牌型：连牌只能从 3 连到 A"],
    ["N", "7777BR", "不出", "无效牌型", "压不过大小王不能一起带出"],
    ["KKK3", "KKKK", "三带一", "炸弹", "压得过"],
  ] as const;
  for (const [last, reply, lastKind, replyKind, verdict] of cases) {
    await type(page, last, reply);
    await expect(page.locator(".judge-kind")).toHaveText([lastKind, replyKind]);
    await expect(page.getByRole("status")).toContainText(verdict);
  }
  await expect(page.getByRole("note")).toContainText("共有 7 张 K");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "这一手" })).toHaveValue("KKKK");
});

test("a bad card is named, and the text stays", async ({ page }) => {
  await open(page, "judge");
  await type(page, "3 <b>", "77777");
  await expect(page.getByText("“<b>”不是一张牌")).toBeVisible();
  await expect(page.getByText("一副牌里只有 4 张 7")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("请先改正标出的输入。");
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
  const verdict = await page.getByRole("status").boundingBox();
  const sheet = await page.locator(".judge-sheet").boundingBox();
  expect(verdict && sheet && verdict.y + verdict.height <= sheet.y).toBe(true);
  await page.getByRole("button", { name: "交换" }).tap();
  await expect(page.getByRole("status")).toContainText("压不过");
});

test("a wild rank lists the readings, and the last play's can be chosen", async ({ page }) => {
  await open(page, "judge");
  await type(page, "45677", "45678");
  await pick(page, "癞子", "7");
  await expect(page.getByRole("status")).toContainText("压不过");
  const readings = page.getByRole("group", { name: "上一手当作" }).getByRole("button");
  await expect(readings).toHaveText(["顺子45678", "顺子34567"]);
  await readings.last().tap();
  await expect(page).toHaveURL(/reading=1/);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("压得过同是顺子");
});

test("华为's line is one tap from being read, and a program's output is checked", async ({ page }) => {
  await open(page, "judge");
  await type(page, "5 5 5 5-joker JOKER", "");
  await button(page, "按“华为 OJ 088”读作两手牌").tap();
  await expect(page.locator(".judge-kind")).toHaveText(["炸弹", "王炸"]);
  await button(page, "对拍：检查你的程序").tap();
  await pick(page, "题目格式", "华为 OJ 088");
  await page.getByRole("textbox", { name: "你的程序的输出" }).fill("ERROR");
  await expect(page.locator(".lab-difference mark")).toHaveText(["joker", "ERROR"]);
});
