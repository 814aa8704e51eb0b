// The modes and the rule sets, from the lobby to the settlement.

import { crc32 } from "node:zlib";
import { expect, test } from "./support";
import { expectSoundLayout } from "./support/layout";
import {
  type Arrangement,
  button,
  code,
  EIGHT_WILD,
  enterLobby,
  hand,
  hurried,
  LEADING,
  MIXED,
  picked,
  playToTheEnd,
  resume,
  seat,
  takeTurn,
} from "./support/table";

for (const [mode, rules, wilds] of [
  ["不洗牌", "竞技", 0],
  ["癞子", "竞技", 1],
  ["不洗牌癞子", "欢乐", 1],
  ["天地癞子", "欢乐", 2],
  ["二人", "竞技", 0],
] as const) {
  const shown = rules === "欢乐";
  test(`a game of ${mode} under ${rules} is finished across a reload`, async ({ page }) => {
    await enterLobby(page);
    for (const name of ["不洗牌", mode, rules]) await button(page, name).tap();
    await button(page, shown ? "明牌开始 ×5" : "开始游戏").tap();
    if (shown) await expect(page.locator(".stakes")).toContainText("×5");
    await hurried(page, async () => {
      while ((await page.locator(".move-cards").count()) === 0) await takeTurn(page);
    });

    await page.reload();
    await expect(page.locator(".entrance[aria-pressed=true] > b")).toHaveText([mode]);
    await button(page, "继续游戏").tap();
    await expect(page.getByText(`${mode} · 普通`)).toBeVisible();
    await expect(page.getByRole("img", { name: /癞子是/ })).toHaveCount(wilds);
    await expect(page.getByText(/^再出 \d+ 张就赢$/)).toHaveCount(Number(mode === "二人"));
    await playToTheEnd(page);
    const scores = (await page.locator(".settlement-score > b").allTextContents()).map(Number);
    expect(scores).toHaveLength(mode === "二人" ? 2 : 3);
    expect(scores).not.toContain(0);
    expect(scores.reduce((sum, score) => sum + score)).toBe(0);
    await expect(button(page, "明牌开始 ×5")).toHaveCount(Number(shown));
  });
}

test("a game fetches the weights of its own mode", async ({ page, site }) => {
  await resume(page, { ...LEADING, wild: "K" }, "expert");
  await button(page, "托管").tap();
  await page.locator(".move-cards").first().waitFor();
  const weights = site.requests.filter((path) => path.includes("/weights/"));
  expect(new Set(weights)).toEqual(new Set(["play", "wild"].map((part) => site.path(`weights/${part}.bin`))));
});

test("wild cards come first, and of two readings the player taps one", async ({ page }) => {
  await resume(page, { ...LEADING, wild: "K" });
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(":focus")).toHaveAccessibleName(/K 癞子$/);
  await expect(page.locator(".counter-wild")).toContainText("K");
  await button(page, "提示").waitFor();
  for (const key of "4567k") await page.keyboard.press(key);
  await button(page, "出牌").tap();
  await expect(picked(page)).toHaveCount(5);
  const readings = page.getByRole("group", { name: /几种打法/ }).getByRole("button");
  await expect(readings).toHaveCount(2);
  await button(page, "顺子 3 4 5 6 7").tap();
  await expect(seat(page, "你").getByRole("img", { name: "癞子当3 4 5 6 7" })).toBeVisible();
});

test("with two wild ranks, every reading is in sight, and a long bomb is one tap", async ({ page }) => {
  await resume(page, EIGHT_WILD);
  await expect(page.locator(".counter-wild")).toHaveCount(2);
  await button(page, "提示").waitFor();
  for (const key of "7777jj9") await page.keyboard.press(key);
  const readings = page.getByRole("group", { name: /几种打法/ }).getByRole("button");
  await expect(readings).toHaveCount(7);
  for (const reading of await readings.all()) await expect(reading).toBeInViewport({ ratio: 1 });
  await button(page, /^七星炸弹/).tap();
  await expect(page.locator("[data-effect=long-bomb] [data-piece=blast]")).toHaveCount(7);
  await expect(page.locator(".stakes")).toContainText("×12");
});

test("明牌 is offered after the deal and with the bottom, and 超级加倍 multiplies by four", async ({
  page,
}) => {
  const stakes = page.locator(".stakes");
  await resume(page, { hands: MIXED, extras: true });
  await expect(button(page, "不叫")).toBeVisible();
  await button(page, "明牌 ×3").tap();
  await expect(stakes).toContainText("×3");

  await resume(page, { ...LEADING, extras: true });
  await button(page, "明牌 ×2").tap();
  await expect(seat(page, "你").locator(".seat-raises")).toContainText("明牌");
  await expect(button(page, /^明牌/)).toHaveCount(0);

  await resume(page, { hands: MIXED, extras: true, first: 2, calls: "bid3" });
  await button(page, "超级加倍").tap();
  await expect(seat(page, "你").locator(".seat-raises")).toContainText("×4");
});

test("open hands and a multiplier in the thousands fit the smallest screens", async ({ page }) => {
  const game: Arrangement = {
    hands: ["4444777799JJJJKKA", "33336666TTTT2222B", "5555888899QQQQKKR"],
    unshuffled: true,
    extras: true,
    calls: "blind1 blind2 bid3 super super super",
    landlord: 1,
    turns: "3333 5555 7777 TTTT QQQQ",
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await resume(page, game);
  await expect(page.locator(".stakes")).toContainText("×2560");
  const open = seat(page, "熊掌柜").getByRole("img", { name: "大王 K K 9 9 8 8 8 8" });
  expect((await open.locator(".card").first().boundingBox())?.width).toBeGreaterThan(30);
  await button(page, "提示").waitFor();
  await expectSoundLayout(page);
});

test("a practice link from a newer version says so", async ({ page }) => {
  const bytes = Buffer.from(code(LEADING), "base64url");
  bytes[0] = 9;
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  await page.goto(`#/doudizhu?practice=${bytes.toString("base64url")}`);
  await expect(page.getByText("来自更新的版本")).toBeVisible();
});

test("a shared deal that all pass keeps its cards", async ({ page }) => {
  await enterLobby(page);
  await page.goto(`#/doudizhu?practice=${code({ hands: MIXED, first: 1, calls: "no no" })}`);
  await page.reload();
  await button(page, "不叫").waitFor();
  const cards = await hand(page).allTextContents();
  await button(page, "不叫").tap();
  await expect(page.getByText("这副牌再叫一轮")).toBeVisible();
  await expect(page).toHaveURL(/from=0/);
  expect(await hand(page).allTextContents()).toEqual(cards);
});
