// Whole games, by touch and by keyboard, and the ways into and out of one.

import { expect, SIZES, test } from "./support";
import { stored } from "./support/pages";
import {
  type Arrangement,
  button,
  code,
  enterLobby,
  hand,
  keep,
  MIXED,
  NEARLY_WON,
  picked,
  playToTheEnd,
  resume,
  seat,
  takeTurn,
} from "./support/table";

const ROLES: Record<string, Arrangement> = {
  地主: { hands: MIXED, calls: "bid3" },
  农民: { hands: MIXED, first: 1, calls: "bid3" },
};

for (const orientation of ["portrait", "landscape"] as const) {
  for (const [role, game] of Object.entries(ROLES)) {
    test(`a whole game as ${role} in ${orientation}`, async ({ page }) => {
      await page.setViewportSize(SIZES[orientation]);
      await resume(page, game);
      await expect(seat(page, "你")).toContainText(role);
      await playToTheEnd(page);
      const scores = (await page.locator(".settlement-score > b").allTextContents()).map(Number);
      expect(scores).toHaveLength(3);
      expect(scores).not.toContain(0);
      expect(scores.reduce((sum, score) => sum + score)).toBe(0);
      await expect(button(page, "再来一局")).toBeInViewport({ ratio: 1 });
      await button(page, "再来一局").tap();
      await expect(hand(page)).toHaveCount(17);
      await expect(seat(page, "你")).toContainText(`${scores[0]} 分`);
    });
  }
}

test("开始游戏 alone starts with the defaults, and a reload resumes on the same turn", async ({ page }) => {
  await enterLobby(page);
  await expect(button(page, "继续游戏")).toHaveCount(0);
  await button(page, "开始游戏").tap();
  await expect(hand(page)).toHaveCount(17);
  const { game, level } = JSON.parse((await stored(page, "table")) ?? "").data.games[0];
  const grabWithDoubling = 0b11;
  expect([level, Buffer.from(game, "base64url").readUInt8(1) & 0b11]).toEqual(["normal", grabWithDoubling]);

  await resume(page, { hands: MIXED, calls: "bid3 no no" });
  await takeTurn(page);
  await button(page, "提示").waitFor();
  const table = () => page.locator(".table").ariaSnapshot();
  await expect(page.locator("[data-place=near] .move:visible")).toHaveCount(0);
  await expect(page.locator(".move-collected:visible")).toHaveCount(0);
  const before = await table();
  await page.reload();
  await button(page, "继续游戏").tap();
  await expect.poll(table).toBe(before);
});

test("the settlement itemises the score, and counts it once", async ({ page }) => {
  await resume(page, NEARLY_WON);
  await takeTurn(page);
  const sheet = page.getByRole("dialog", { name: "胜利" });
  await expect(sheet.locator("dl > div")).toHaveText([
    "底分3",
    "炸弹 1 个×2",
    "王炸×2",
    "反春×2",
    "你加倍×2",
    "地主再加倍×2",
    "你的倍数×32",
  ]);
  await expect(sheet.locator(".settlement-score > b")).toHaveText(["+96", "+24", "-120"]);
  await expect(sheet.getByRole("img", { name: "K K K Q Q Q J J J 10 10 10 9 9 9 8 8" })).toBeVisible();
  await page.reload();
  await expect(page.getByText("总分 96")).toBeVisible();
  await expect(button(page, "继续游戏")).toHaveCount(0);
});

test("抢地主 doubles with each grab, and a deal that all pass is dealt again", async ({ page }) => {
  await resume(page, { hands: MIXED, grab: true, calls: "yes yes no" });
  await expect(button(page, "不抢")).toBeVisible();
  await button(page, "抢地主").tap();
  await expect(seat(page, "你")).toContainText("地主");
  await page.getByRole("button", { name: "本局记录" }).tap();
  await expect(page.getByRole("dialog").locator(".move-words")).toContainText([
    "叫地主",
    "抢地主",
    "不抢",
    "抢地主",
  ]);

  const passed = { hands: MIXED, first: 1, calls: "no no" };
  await resume(page, passed);
  await expect(button(page, "不叫")).toBeVisible();
  const cards = () => page.locator(".hand").ariaSnapshot();
  const before = await cards();
  await button(page, "不叫").tap();
  await expect.poll(cards).not.toBe(before);
});

test("托管 plays for the player until it is taken back", async ({ page }) => {
  await resume(page, { hands: MIXED, calls: "bid3 no no" });
  await button(page, "托管").tap();
  await expect(hand(page)).not.toHaveCount(20);
  await button(page, "取消托管").tap();
  await expect(button(page, "提示")).toBeVisible();
  await expect(button(page, "托管")).toHaveAttribute("aria-pressed", "false");
});

test("a practice game leaves the scored one and the score alone", async ({ page }) => {
  await enterLobby(page, { hands: MIXED });
  const before = await stored(page, "table");
  await page.goto(`#/doudizhu?practice=${code(NEARLY_WON)}&seat=0`);
  await takeTurn(page);
  await expect(page.getByRole("dialog", { name: "胜利" })).toContainText("练习不计分");
  await page.reload();
  await button(page, "再来一局").tap();
  await expect(hand(page)).toHaveCount(11);
  expect(await stored(page, "table")).toBe(before);

  await page.goto("#/doudizhu?practice=AQ");
  await expect(page.getByText("练习链接不完整")).toBeVisible();
  await expect(button(page, "继续游戏")).toBeVisible();
});

test("a game by keyboard alone, announced to a screen reader", async ({ page }) => {
  await page.setViewportSize(SIZES.desktop);
  await enterLobby(page, { hands: MIXED });
  await button(page, "继续游戏").press("Enter");
  await expect(page.getByRole("group", { name: "你的操作" })).toBeFocused();
  await page.keyboard.press("3");
  await expect(page.getByRole("log")).toContainText("地主是你");

  const { keyboard } = page;
  await button(page, /^(提示|不加倍)$/).waitFor();
  if (await button(page, "不加倍").isVisible()) await keyboard.press("p");
  await button(page, "提示").waitFor();
  for (const key of ["ArrowRight", "Space", "9", "9"]) await keyboard.press(key);
  await expect(hand(page).first()).toBeFocused();
  await expect(hand(page).first()).toHaveAccessibleName("大王");
  await expect(picked(page)).toHaveCount(3);
  await keyboard.press("Space");
  await expect(page.getByRole("status")).toHaveText("对子 9");
  const announced = page.getByRole("log").filter({ hasText: "你：对子 9 9，剩 18 张" }).waitFor();
  await keyboard.press("ArrowUp");
  await announced;

  const again = button(page, "再来一局");
  for (;;) {
    await button(page, "提示").or(again).waitFor();
    if (await again.isVisible()) break;
    await keyboard.press("h");
    await keyboard.press((await picked(page).count()) ? "ArrowUp" : "p");
  }
  await keyboard.press("Enter");
  await expect(hand(page)).toHaveCount(17);
});

test("the setting passes only when nothing beats", async ({ page }) => {
  await enterLobby(page, {
    ...NEARLY_WON,
    hands: ["33334445556667778", "88999TTTJJJQQQKKK", "2222BR456789TJQKA"],
    turns: "2222",
  });
  await keep(page, "doudizhu-options", { auto_pass: true });
  await page.reload();
  await button(page, "继续游戏").tap();
  await expect(seat(page, "你")).toContainText("不出");
  await expect(hand(page)).toHaveCount(17);
});
