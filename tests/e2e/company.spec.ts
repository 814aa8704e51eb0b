// The player's name and looks, the opponents and their talk, the ladder, placement and the knock-out.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { arrange, exportFile, importFile, logged, openSettings, wonGame } from "./support/history";
import { expectSoundLayout, expectSoundStage } from "./support/layout";
import { open } from "./support/pages";
import {
  button,
  code,
  hand,
  LEADING,
  MIXED,
  NEARLY_WON,
  playToTheEnd,
  resume,
  seat,
  takeTurn,
} from "./support/table";

test("a name, a face and an unlocked felt go to the table and to rooms", async ({ page }) => {
  const spring = "AQIAwNTUVFRUqKioqKhVCpOQkAAECAwQFBgcICQobICAAQIDBQYHC0_Kn9LA";
  await arrange(page, [{ game: spring }]);
  await open(page, "doudizhu");
  await page.getByRole("link", { name: "起个名字" }).tap();
  await page.getByRole("textbox", { name: "名字" }).fill("<b>小满");
  await button(page, "狐小妹").tap();
  await button(page, "保存").tap();
  await expect(button(page, /^绛红桌布/)).toBeDisabled();
  await button(page, "靛蓝桌布").tap();
  await expectSoundLayout(page);

  await resume(page, LEADING);
  await expect(seat(page, "<b>小满").locator(".figure-body")).toHaveAttribute("href", "#fox");
  await expect(seat(page, "虎大哥")).toBeVisible();
  await expect(page.locator(".stage-felt")).toHaveCSS("background-image", /rgb\(33, 77, 125\)/);
  await open(page, "room");
  await expect(page.getByRole("textbox", { name: "名字" })).toHaveValue("<b>小满");
  await expect(button(page, "狐小妹")).toHaveAttribute("aria-pressed", "true");
});

test("a bot answers an egg and a phrase in its own words, and its picture has come", async ({ page }) => {
  await resume(page, LEADING, "easy");
  await expect(page.locator("#pig")).toBeAttached();
  await button(page, "跟猪小胖聊两句").tap();
  await expectSoundLayout(page);
  await button(page, "扔鸡蛋").tap();
  await expect(seat(page, "猪小胖").getByRole("img", { name: "你扔来一个鸡蛋" })).toBeVisible();
  await expect(seat(page, "猪小胖")).toContainText("正好加个蛋");
  await button(page, "说句话").tap();
  await expect(button(page, "送花")).toHaveCount(0);
  await button(page, "快点吧，茶都凉了").tap();
  await expect(seat(page, "你")).toContainText("快点吧，茶都凉了");
  await expect(seat(page, "兔小白")).toContainText("别催，我手抖");
});

test("thirteen cards take one row upright, with every index in sight", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 320, height: 568 });
  await resume(page, { hands: MIXED, calls: "bid3 no no", turns: "3456789 pass pass" });
  await expect(hand(page)).toHaveCount(13);
  await expect(page.locator(".hand-upper")).toHaveCount(0);
  const covered = (cards: Element[]) =>
    cards.filter((card) => {
      const { right, top } = card.querySelector(".card-rank")?.getBoundingClientRect() ?? new DOMRect();
      return !card.contains(document.elementFromPoint(right - 1, top + 4));
    }).length;
  await expect.poll(() => hand(page).evaluateAll(covered)).toBe(0);
});

test("a win shows the winners and the streak, and a match won opens the next rung", async ({ page }) => {
  const round = (number: number) => ({ match: { id: 7, deals: 3, number } });
  const won = [0, 1].map((number) => ({ game: wonGame(number), level: "easy", occasion: round(number) }));
  await arrange(page, won, { occasion: round(2) });
  await open(page, "match?view=ladder");
  await expect(page.locator(".rival-next")).toContainText("兔小白");
  await button(page, "继续游戏").tap();
  await takeTurn(page);
  const sheet = page.getByRole("dialog", { name: "胜利" });
  await expect(sheet).toContainText("3 连胜");
  await expect(sheet.locator(".settlement-winners .figure")).toHaveCount(2);
  await expect(sheet).toContainText("擂台过关：赢了兔小白");
  await expect(sheet).toContainText("解锁：竹影牌背");
  await expectSoundStage(page);
  await button(page, "继续").tap();
  await expect(page.locator(".rival-next")).toContainText("你 3 胜 0 负");
  await expectSoundLayout(page);
  await button(page, "挑战猪小胖").tap();
  await expect(page.getByText("经典 · 比赛 1/3 · 简单")).toBeVisible();
});

test("the fifth ranked game places the player", async ({ page }) => {
  const played = { occasion: "ranked", par: [["normal", 96]], slips: [20, 900] };
  await arrange(
    page,
    [0, 1, 2, 3].map((number) => ({ game: wonGame(number), ...played })),
    { occasion: "ranked" },
  );
  await open(page, "rank");
  await expect(page.getByText("再打 1 局定级")).toBeVisible();
  await button(page, "继续游戏").tap();
  await playToTheEnd(page);
  await expect(page.locator(".outcome")).toContainText(/定级 5\/5财主 15\d\d/);
  await button(page, "返回").last().tap();
  await expect(page.getByText("对手：高手")).toBeVisible();
});

test("a knock-out counts the other tables, resumes after a reload, and goes on on another phone", async ({
  page,
  browser,
  baseURL,
}) => {
  const round = (number: number) => ({ match: { id: 7, deals: 8, number } });
  await arrange(page, [{ game: wonGame(0), occasion: round(0) }], { occasion: round(1), level: "normal" });
  await open(page, "match");
  await expect(page.getByText("第 1/24 名，前 12 晋级")).toBeVisible();
  await expectSoundLayout(page);
  await button(page, "接着打").tap();
  await expect(page.locator(".table-caption")).toContainText("预赛 · 得分 ×1");
  await takeTurn(page);
  await expect(page.getByRole("dialog", { name: "胜利" })).toContainText("第 1 名，晋级复赛");
  await expect
    .poll(async () => (await logged(page)).filter((text) => text.includes('"tables"')).length)
    .toBe(2);
  await page.reload();
  const standings = (page: Page) => page.getByRole("list", { name: "排名" }).getByRole("listitem");
  await expect(standings(page)).toHaveCount(12);
  const before = await standings(page).allTextContents();
  expect(before[0]).toBe("你+192");

  await openSettings(page);
  const other = await (await browser.newContext({ baseURL })).newPage();
  await openSettings(other);
  await importFile(other, (await exportFile(page)).text);
  await expect.poll(() => logged(other)).toHaveLength(2);
  await open(other, "match");
  await expect(standings(other)).toHaveText(before);
  await button(other, "接着打").tap();
  await expect(other.locator(".table-caption")).toContainText("复赛 · 得分 ×2");
  await other.context().close();
});

test("a player who misses the cut is out, and can enter again", async ({ page }) => {
  const round = (number: number) => ({ match: { id: 7, deals: 8, number } });
  const lost = [0, 1].map((number) => ({ game: wonGame(number), seat: 2, occasion: round(number) }));
  await arrange(page, lost, lost[1]);
  await open(page, "match");
  await expect(page.getByText("最终第 24/24 名")).toBeVisible();
  await open(page, "doudizhu");
  await expect(page.locator(".strip")).toContainText("淘汰赛");
  await open(page, "match");
  await button(page, "再报一场").tap();
  await expect(hand(page)).toHaveCount(17);
});

test("once the day's contest is over, the home page offers the mistakes that are due", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-27T12:00:00Z");
  const daily = readFileSync("tests/fixtures/daily-games.txt", "utf8").trim().split("\n");
  const marks = { version: 1, accuracy: 60, mistakes: [{ action: 5, kind: "bombs", loss: 30 }] };
  const game = code({ ...NEARLY_WON, turns: `${NEARLY_WON.turns} 456789TJQKA` });
  await arrange(page, [{ game, marks }, ...daily.map((game) => ({ game, occasion: { daily: 20_814 } }))]);
  await open(page);
  await expect(page.getByRole("link", { name: "有 1 道错题该复习了" })).toHaveAttribute(
    "href",
    /coach\?book=due/,
  );
});
