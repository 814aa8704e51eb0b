// The endgame puzzles, and any endgame that an address gives.

import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { open, stored } from "./support/pages";
import { button, hand, picked } from "./support/table";

/** Follows the hints until the endgame is won, and gives the cards of each turn. */
async function followHints(page: Page): Promise<string[][]> {
  const [won, hint, stuck] = [page.getByText("靠提示赢了"), button(page, "提示"), button(page, "要不起")];
  const turns: string[][] = [];
  for (;;) {
    await won.or(hint).or(stuck).first().waitFor();
    if (await won.isVisible()) return turns;
    if (await stuck.isVisible()) {
      turns.push([]);
      await stuck.tap();
      continue;
    }
    await hint.tap();
    await expect(page.getByText("必胜")).toBeVisible();
    turns.push(await picked(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel ?? "")));
    await button(page, (await picked(page).count()) > 0 ? "出牌" : "不出").tap();
  }
}

test("a puzzle is failed, shown to be lost, won from hints, then solved and remembered", async ({ page }) => {
  await open(page, "puzzles");
  await page.getByText("先出大牌").tap();
  await page.getByRole("link", { name: "第 1 题", exact: true }).tap();
  await expect(page.getByText("找出制胜的一手")).toBeVisible();
  const cards = await hand(page).count();
  // Leading the lowest card is obvious, so it is never a puzzle's answer.
  await hand(page).last().tap();
  await button(page, "出牌").tap();
  await expect(page.getByText("这样出就赢不了了")).toBeVisible();
  await page.reload();
  await expect(hand(page)).toHaveCount(cards - 1);
  // The second tap would land on 悔棋.
  await button(page, "为什么输").dblclick();
  await expect(page.getByText("对手赢了")).toBeVisible();
  await button(page, "悔棋").tap();
  await expect(hand(page)).toHaveCount(cards);
  const turns = await followHints(page);
  await page.reload();
  await expect(page.getByText("靠提示赢了")).toBeVisible();
  expect(await stored(page, "puzzles")).toContain('"solved":[]');

  await button(page, "重来").tap();
  for (const turn of turns) {
    await button(page, /^(提示|要不起)$/)
      .first()
      .waitFor();
    for (const card of turn) await button(page, card).tap();
    await button(page, turn.length > 0 ? "出牌" : /^(不出|要不起)$/).tap();
  }
  await expect(page.getByText("解开了！★★", { exact: true })).toBeVisible();
  await button(page, "下一题").tap();
  await expect(page.getByRole("heading", { name: /^先出大牌 · 第 (?!1 )/ })).toBeVisible();

  // Back skips the puzzle that was solved.
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("link", { name: "第 1 题, 已解开，2 颗星" })).toBeVisible();
  // The first try was a failure.
  await expect(page.getByRole("heading", { name: /^残局等级分 7\d\d$/ })).toBeVisible();
});

test("an endgame in an address opens on the analysis board, is solved, and is played out", async ({
  page,
}) => {
  await open(page, "puzzles?hands=2&a=３ ３ ａ&b=333");
  await expect(page.getByRole("alert")).toContainText("一副牌只有 4 张 3");
  await open(page, "puzzles?hands=2&a=３ ３ ａ&b=k，2");
  await expect(page.getByText("你方必胜")).toBeVisible();
  await page.getByRole("link", { name: "亲手打" }).tap();
  await expect(hand(page)).toHaveCount(3);
  await followHints(page);
});

test("a search that is stopped says unknown, not lost", async ({ page }) => {
  await open(page, "puzzles?hands=3&a=3345567799TJJQKKA22R&b=3446688TTJQQKAA2B&c=34556778899TJQKA2");
  await button(page, "停止").tap();
  await expect(page.getByText("胜负未知")).toBeVisible();
});

test("a damaged link says so, and shows the list", async ({ page }) => {
  await open(page, "puzzles?play=33333-K.0.0");
  await expect(page.getByText("残局链接不完整或已损坏")).toBeVisible();
  await expect(page.getByRole("link", { name: "开始解题" })).toBeVisible();
});
