// The analysis board: entering a game, mending it, branches, text, and where it is closed.

import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { expectSoundLayout } from "./support/layout";
import { open, store } from "./support/pages";
import { button, code, LEADING, MIXED, NEARLY_WON } from "./support/table";

const GAME = "hand:33456799TJQKAA22B;landlord:next;bottom:89K";

const pad = (page: Page) => page.getByRole("region", { name: "输入" });
const turns = (page: Page) => page.getByRole("region", { name: "每一手" }).getByRole("button");
const options = (page: Page) => page.getByRole("group", { name: "最好的几种打法" }).getByRole("button");

/** Taps the pad's keys and buttons, by their names. */
async function enter(page: Page, names: string): Promise<void> {
  for (const name of names.split(" ")) await pad(page).getByRole("button", { name, exact: true }).tap();
}

test("a game is tapped in, advised on, mended, branched, and survives leaving the page", async ({ page }) => {
  await open(page, "coach");
  await page.getByRole("link", { name: /^分析/ }).tap();
  await enter(page, "3 3 4 5 6 7 9 9 10 J Q K A A 2 2 小王");
  await expect(page.getByRole("region", { name: "建议" })).toContainText(/叫.*手能走完/);
  await enter(page, "下家 8 9 K 4 出牌 5 出牌");
  await expect(pad(page).getByRole("button", { name: "5", exact: true })).toBeDisabled();
  await expect(options(page).first()).toContainText("%");
  await expectSoundLayout(page);
  await enter(page, "6 出牌 7 出牌");

  await turns(page).nth(1).tap();
  await enter(page, "8 出牌");
  await expect(page.getByRole("alert")).toContainText("第 3 手（6）");
  await page.reload();
  await expect(turns(page)).toHaveText(["4", "8", "6", "7", "下一手"]);
  await turns(page).nth(1).tap();
  await enter(page, "改正 5 出牌");

  await turns(page).nth(2).tap();
  await enter(page, "试别的 2 出牌");
  await expect(turns(page)).toHaveText(["4", "5", "2", "下一手"]);
  await open(page, "coach");
  await open(page, "analyse");
  await button(page, "回到实战").tap();
  await expect(turns(page)).toHaveText(["4", "5", "6", "7", "下一手"]);
});

test("text is refused at its place and kept, then read, and its review shows no made-up cards", async ({
  page,
}) => {
  await open(page, "analyse");
  await button(page, "牌谱").tap();
  const typed =
    "手牌：３３４５６７９９１０ＪＱＫＡＡ２２小王\n地主：下家\n底牌：8、9、k\n地主：tt\n我：aa\n我：34567\n";
  await page.getByRole("textbox").fill(`${typed}下家：王`);
  await expect(page.getByRole("dialog")).toContainText("可能是小王，也可能是大王");
  await page.reload();
  await button(page, "牌谱").tap();
  await expect(page.getByRole("textbox")).toHaveValue(`${typed}下家：王`);
  await page.getByRole("textbox").fill(typed);
  await button(page, "读入").tap();
  await expect(turns(page)).toHaveCount(7);
  await page.getByRole("link", { name: "复盘" }).tap();
  await expect(page.locator(".review-dial")).toBeVisible();
  await button(page, "看回放").tap();
  await expect(button(page, "分享")).toBeVisible();
  await expect(button(page, /^(全部亮牌|自己打)$/)).toHaveCount(0);
});

test("a replay's step opens here, and leaves the player's own sheet alone", async ({ page }) => {
  await open(page, "analyse");
  await enter(page, "3 4");
  await open(page, `replay/${code(NEARLY_WON)}?seat=0&view=steps`);
  await page.getByRole("link", { name: "到分析板上摆一摆" }).tap();
  await expect(turns(page).nth(1)).toHaveAttribute("aria-pressed", "true");
  await enter(page, "5 出牌");
  await expect(button(page, "回到实战")).toBeVisible();
  await open(page, "analyse");
  await expect(pad(page).getByRole("status")).toContainText("2/17");
});

test("a play that the pad fills in can still be tapped card by card", async ({ page }) => {
  await open(page, `analyse?g=${GAME};TT;P`);
  await enter(page, "A A 出牌");
  await expect(turns(page).nth(2)).toHaveText("一对 A");
});

test("a position whose counts don't add up says so", async ({ page }) => {
  await open(page, "analyse?g=hand:34A;landlord:me;next count:2;previous count:1;gone:55");
  await expect(page.getByRole("alert")).toContainText("是 8 张，应该是 54 张");
  await expectSoundLayout(page);
});

test("it is closed to the hand of an unfinished contest, and to that alone", async ({ page }) => {
  await open(page, "analyse");
  const games = [{ game: code(LEADING), seat: 0, level: "normal", occasion: "ranked" }];
  await store(page, "table", JSON.stringify({ version: 2, data: { games, absorbed: 0 } }));
  await open(page, `analyse?g=hand:${MIXED[0]}`);
  await page.reload();
  await expect(page.getByText("打完再来分析")).toBeVisible();
  await expect(page.getByRole("region", { name: "建议" })).toHaveCount(0);
  await open(page, `analyse?g=${GAME};4;5`);
  await expect(options(page).first()).toBeVisible();
});
