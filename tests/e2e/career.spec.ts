// Rank, matches, the daily contest, challenges and achievements.

import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import jsQR from "jsqr";
import { expect, test } from "./support";
import { arrange, logged, oldHistory, WON, wonGame } from "./support/history";
import { expectSoundLayout } from "./support/layout";
import { open, stored } from "./support/pages";
import { button, code, hand, keep, playToTheEnd } from "./support/table";

const CHALLENGE = readFileSync("tests/fixtures/challenge-link-v1.txt", "utf8").trim();
/** The four deals of 27 December 2026, each played to its end from seat 0. */
const DAILY = readFileSync("tests/fixtures/daily-games.txt", "utf8").trim().split("\n");
const DAY = 20_814;
/** That day as a challenge of 25%: the second deal with 托管, and the third against `normal`. */
const DAILY_CHALLENGE = readFileSync("tests/fixtures/challenge-link-v2.txt", "utf8").trim();
/** The same games in version 1, which says only that they were played against `normal`. */
const OLD_DAILY_CHALLENGE = readFileSync("tests/fixtures/challenge-link-v1-daily.txt", "utf8").trim();

/** What the picture's QR code says. */
async function scan(picture: Locator): Promise<string | undefined> {
  const { width, height, pixels } = await picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(image, 0, 0);
    const bytes = pen?.getImageData(0, 0, width, height).data ?? [];
    return { width, height, pixels: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  });
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height)?.data;
}

test("a ranked game waits for the player, and its settlement gives the change and a promotion", async ({
  page,
}) => {
  const par = [["normal", 6]];
  await arrange(
    page,
    [0, 1, 2].map((number) => ({ game: wonGame(number), occasion: "ranked", par })),
    { occasion: "ranked" },
  );
  await open(page, "rank");
  await expect(page.locator(".rank-standing")).toContainText("包身工 596");
  await button(page, "继续游戏").tap();
  await playToTheEnd(page);
  await expect(page.locator(".outcome")).toContainText(
    /定级 4\/5短工 6\d\d \(\+\d+\)这手牌换电脑打，16 把赢 \d+ 把晋升短工/,
  );
  await button(page, "再来一局").tap();
  await expect(hand(page)).toHaveCount(17);
  const dealt = async () => JSON.parse((await stored(page, "table")) ?? "").data.games[0].game.slice(0, 20);
  const first = await dealt();
  await page.reload();
  await button(page, "继续游戏").tap();
  await expect(hand(page).first()).toBeVisible();
  expect(await dealt()).toBe(first);
  await expect.poll(async () => (await logged(page)).filter((text) => text.includes('"par"')).length).toBe(4);
});

test("a match resumes after a reload, shows its scoreboard between deals, and ends on a podium", async ({
  page,
}) => {
  const round = (number: number) => ({ match: { id: 7, deals: 3, number } });
  await arrange(page, [{ game: wonGame(0), occasion: round(0) }], { occasion: round(1) });
  await open(page, "match");
  await button(page, "继续游戏").tap();
  await playToTheEnd(page);
  await expect(page.locator(".outcome")).toContainText("第 2/3 局 · 你排第 1");
  await button(page, "继续").tap();
  await page.reload();
  await expect(page.locator(".scoreboard tfoot")).toHaveText("总分+192+48-240");
  await button(page, "下一局").tap();
  await expect(hand(page)).toHaveCount(17);

  await arrange(page, [{ game: wonGame(2), occasion: round(2), order: 2e12 }], {
    game: wonGame(2),
    occasion: round(2),
  });
  await open(page, "match");
  await expect(page.locator(".podium > li")).toHaveText(["你1+288", "兔小白2+72", "猪小胖3-360"]);
  await button(page, "再比一场").tap();
  await button(page, "开始游戏").tap();
  await expect(hand(page)).toHaveCount(17);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles", permissions: ["clipboard-read", "clipboard-write"] });

  test("the daily contest keeps Beijing's day, even past midnight", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-27T15:59:00Z");
    await open(page, "daily");
    await button(page, "开始游戏").tap();
    await expect(hand(page)).toHaveCount(17);
    await page.clock.setFixedTime("2026-12-27T16:01:00Z");
    await page.reload();
    await expect(page.getByRole("heading", { name: "2026年12月27日" })).toBeVisible();
    await expect(button(page, "继续游戏")).toBeVisible();
    await button(page, "2026年12月28日").tap();
    await expect(button(page, "开始游戏")).toBeVisible();
    await expect(button(page, "2026年12月29日")).toBeDisabled();
  });

  test("a finished day is scored against the stored par, and its challenge opens for a friend", async ({
    page,
    browser,
  }) => {
    await page.clock.setFixedTime("2026-12-27T12:00:00Z");
    const par = ["easy", "normal", "expert", "master"].map((level, index) => [level, index < 3 ? -999 : 999]);
    await arrange(
      page,
      DAILY.map((game) => ({ game, occasion: { daily: DAY }, par })),
    );
    await open(page, "daily");
    await expect(page.locator(".career-headline")).toHaveText("75%");
    await expect(page.getByText("胜过高手，不敌大师")).toBeVisible();
    await button(page, "挑战朋友").tap();
    await expect(page.getByRole("img", { name: /75%/ })).toHaveJSProperty("naturalWidth", 720);
    await button(page, "分享链接").tap();
    await expect(page.getByText("链接已复制")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(await scan(page.getByRole("img", { name: /75%/ }))).toBe(link);

    const friend = await (await browser.newContext()).newPage();
    await friend.goto(`${link}。快来`);
    await expect(friend.getByText("朋友打了 4 副牌")).toBeVisible();
    await expect(friend.locator(".career-headline")).toHaveText("75%");
    await button(friend, "开始游戏").tap();
    await expect(hand(friend)).toHaveCount(17);
    await friend.context().close();
  });

  test("each level's score is worked out once a daily deal is over", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-27T12:00:00Z");
    await arrange(page, [{ game: DAILY[0], occasion: { daily: DAY } }]);
    await open(page, "daily");
    await expect(page.locator(".career-sheet tr").nth(1)).toHaveText(/^1([+-]\d+){5}$/, { timeout: 60_000 });
  });
});

test("a challenge ends with both results, and one that is cut is refused", async ({ page }) => {
  await arrange(
    page,
    CHALLENGE.split(".")
      .slice(1, -1)
      .map((game) => ({ game, occasion: "challenge" })),
  );
  await page.goto(CHALLENGE);
  await expect(page.getByText("不分胜负")).toBeVisible();
  await expect(page.locator(".career-sheet tr").last()).toHaveText("总分-12-12");
  await page.goto(CHALLENGE.slice(0, -1));
  await expect(page.getByText("链接不完整或被改动过")).toBeVisible();
});

test("a daily challenge is judged in percent, and its answer shows both results", async ({ page }) => {
  const par = ["easy", "normal", "expert", "master"].map((level, index) => [level, index < 1 ? -999 : 999]);
  await arrange(
    page,
    DAILY.map((game) => ({ game, occasion: { daily: DAY }, par })),
  );
  for (const link of [OLD_DAILY_CHALLENGE, DAILY_CHALLENGE]) {
    await page.goto(link);
    await expect(
      page.getByText(link === DAILY_CHALLENGE ? "用过托管，对手是普通" : "朋友：对手是普通"),
    ).toBeVisible();
    await expect(page.getByText("不分胜负")).toBeVisible();
    await expect(page.locator(".career-headline")).toHaveText("25% : 25%*");
  }
  await expectSoundLayout(page);
  await button(page, "把结果发给朋友").tap();
  const answer = await scan(page.getByRole("img", { name: "25% : 25%*" }));
  expect(answer).toMatch(/#\/challenge\/2020814\.202/);
});

test("a challenge from a day against other bots is played as the day, and can be found again", async ({
  page,
}) => {
  await page.goto(OLD_DAILY_CHALLENGE);
  await expect(page.getByText("对手：高手")).toBeVisible();
  await button(page, "开始游戏").tap();
  await expect(page.locator(".table-caption")).toContainText("高手");
  await open(page, "daily?day=2026-12-27");
  await expect(button(page, "继续游戏")).toBeVisible();
  await open(page);
  await expect(page.locator("#home-waiting")).toContainText("还没打完");
  await expectSoundLayout(page);
  await open(page, "doudizhu");
  await expect(page.getByRole("link", { name: /^挑战\s*0\/4$/ })).toBeVisible();
  await expectSoundLayout(page);
  await page.getByRole("link", { name: /^挑战\s*0\/4$/ }).tap();
  await expect(page.getByText("朋友打了 4 副牌")).toBeVisible();
  await button(page, "放弃挑战").tap();
  await button(page, "放弃").tap();
  await open(page, "challenge");
  await expect(page.getByText("没有进行中的挑战")).toBeVisible();
});

test("games from version 1 earn achievements, each linked to its replay", async ({ page }) => {
  await open(page, "rules");
  await keep(page, "history", {
    games: [{ ended: 1, level: "easy", game: code(WON) }, ...oldHistory(4).games],
  });
  await open(page, "history");
  await page.getByRole("link", { name: "成就" }).tap();
  await expect(page.getByRole("link", { name: "五连胜" })).toHaveAttribute("href", new RegExp(wonGame(3)));
  await expect(page.getByRole("link", { name: "十全十美" })).toHaveCount(0);
  await page.getByRole("link", { name: "倒春寒" }).tap();
  await expect(page).toHaveURL(new RegExp(`replay/${code(WON)}`));
});

test("the history can be narrowed by mode", async ({ page }) => {
  const lines = readFileSync("tests/fixtures/codes.txt", "utf8").trim().split("\n");
  await arrange(
    page,
    lines.map((line) => ({ game: line.split(" ")[0] })),
  );
  await open(page, "history");
  await expect(page.locator(".history-game")).toHaveCount(6);
  await button(page, "癞子").tap();
  await expect(page.locator(".history-totals dd")).toHaveText(["3", "67%", "-3", "1"]);
});
