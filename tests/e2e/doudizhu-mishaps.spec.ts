// Whatever goes wrong around the table, the game stays playable.

import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { store, stored } from "./support/pages";
import { install, lookForUpdate, publishNext } from "./support/release";
import {
  type Arrangement,
  button,
  code,
  enterLobby,
  hand,
  LEADING,
  MIXED,
  NEARLY_WON,
  picked,
  playToTheEnd,
  resume,
  seat,
  stillness,
  takeTurn,
} from "./support/table";

const savedGame = async (page: Page): Promise<string> =>
  JSON.parse((await stored(page, "table")) ?? "").data.games[0].game;

/** Plays the player's turn, and waits for the bots to hand the next one back. */
async function playRound(page: Page): Promise<void> {
  await takeTurn(page);
  await button(page, "提示").waitFor();
}

test.describe("a reload", () => {
  const phases: Record<string, [Arrangement, string]> = {
    叫分: [{ hands: MIXED, first: 2, calls: "bid1" }, "不叫"],
    抢地主: [{ hands: MIXED, first: 2, grab: true, calls: "yes" }, "不抢"],
    加倍: [{ hands: MIXED, first: 2, calls: "bid3" }, "不加倍"],
    再加倍: [{ hands: MIXED, calls: "bid3 yes no" }, "再加倍"],
    "the play": [LEADING, "提示"],
  };
  for (const [phase, [game, control]] of Object.entries(phases)) {
    test(`during ${phase} comes back to it`, async ({ page }) => {
      await enterLobby(page, game);
      await button(page, "继续游戏").tap();
      await button(page, control).waitFor();
      await page.reload();
      await button(page, "继续游戏").tap();
      await expect(button(page, control)).toBeVisible();
      expect(await savedGame(page)).toBe(code(game));
    });
  }

  test("during the deal, a bot's turn or a redeal loses nothing", async ({ page }) => {
    await enterLobby(page);
    await button(page, "开始游戏").tap();
    await expect(hand(page)).toHaveCount(17);
    const dealt = await savedGame(page);
    await page.reload();
    const dealLetters = 20;
    expect((await savedGame(page)).slice(0, dealLetters)).toBe(dealt.slice(0, dealLetters));

    await resume(page, LEADING);
    await hand(page).last().tap();
    await button(page, "出牌").tap();
    await expect(hand(page)).toHaveCount(19);
    await page.reload();
    await button(page, "继续游戏").tap();
    await button(page, "提示").waitFor();
    await expect(hand(page)).toHaveCount(19);

    await resume(page, { hands: MIXED, calls: "no no no" });
    await playToTheEnd(page);
  });
});

test.describe("a saved game", () => {
  const sound = { game: code(LEADING), seat: 0, level: "normal" };

  async function playOver(page: Page, text: string, message: string): Promise<void> {
    await enterLobby(page);
    // An open lobby might read the text, and give its one warning before the reload.
    await page.goto("manifest.webmanifest");
    await store(page, "table", text);
    await page.goto("#/doudizhu");
    await expect(page.getByText(message)).toBeVisible();
    await expect(button(page, "继续游戏")).toHaveCount(0);
    await button(page, "开始游戏").tap();
    await playToTheEnd(page);
  }

  test("that is damaged is set aside", async ({ page }) => {
    const damaged = JSON.stringify({
      version: 2,
      data: { games: [{ ...sound, game: sound.game.slice(0, -3) }], absorbed: 0 },
    });
    await playOver(page, damaged, "已损坏");
    expect(await stored(page, "table.damaged.1")).toBe(damaged);
    expect(await stored(page, "table")).not.toContain(sound.game.slice(0, -3));
  });

  test("from a newer version is left untouched", async ({ page }) => {
    const newer = JSON.stringify({ version: 3, data: sound });
    await playOver(page, newer, "来自更新的版本");
    expect(await stored(page, "table")).toBe(newer);
  });
});

test("of two tabs, the one that moves keeps the game, and the other can take it back", async ({ page }) => {
  await resume(page, LEADING);
  const other = await page.context().newPage();
  await other.goto("#/doudizhu");
  await button(other, "继续游戏").tap();
  await playRound(other);
  const left = await hand(other).count();

  await page.bringToFront();
  await expect(page.getByText("已在别处继续或打完")).toBeVisible();
  await button(page, "继续游戏").tap();
  await expect(hand(page)).toHaveCount(left);
  await playToTheEnd(page);
  const score = await page.locator(".settlement-score > b").first().textContent();
  await expect(other.getByText(`总分 ${Number(score)}`)).toBeVisible();
});

test("a double tap on 出牌 plays once, and on 再来一局 deals once", async ({ page }) => {
  await resume(page, LEADING);
  await hand(page).last().tap();
  await doubleTap(page, "出牌");
  await button(page, "提示").waitFor();
  await expect(hand(page)).toHaveCount(19);
  await button(page, "本局记录").tap();
  await expect(page.getByRole("dialog").locator("ol").last().locator("li")).toHaveCount(3);

  await resume(page, NEARLY_WON);
  await takeTurn(page);
  await doubleTap(page, "再来一局");
  await expect(hand(page)).toHaveCount(17);
  await expect(picked(page)).toHaveCount(0);
  await expect(seat(page, "你")).toContainText("96 分");
});

async function doubleTap(page: Page, name: string): Promise<void> {
  await button(page, name).waitFor();
  await stillness(page);
  const box = await button(page, name).boundingBox();
  if (!box) throw new Error(`${name} is not drawn`);
  for (const _ of [1, 2]) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

test("a tab that is hidden and frozen in mid-animation goes on when it returns", async ({ page }) => {
  await resume(page, { ...NEARLY_WON, turns: "3" });
  for (const name of ["黑桃 2", "红桃 2"]) await button(page, name).tap();
  await button(page, "出牌").tap();
  await page.locator("[data-effect=bomb]").waitFor({ state: "attached" });
  const session = await page.context().newCDPSession(page);
  // A headless browser never hides a tab, so the page is told that it has.
  const hide = (value: boolean) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.evaluate(hide, true);
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await page.evaluate(hide, false);
  await button(page, "提示").waitFor();
  await expect(hand(page)).toHaveCount(13);
  await playToTheEnd(page);
});

test("an idle table changes nothing and animates nothing", async ({ page }) => {
  await resume(page, LEADING);
  await playRound(page);
  await stillness(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const drawn = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.filter(({ name }) => ["LayoutCount", "RecalcStyleCount"].includes(name));
  };
  await page.waitForTimeout(500);
  const before = await drawn();
  await page.waitForTimeout(2000);
  expect(before).toHaveLength(2);
  expect(await drawn()).toEqual(before);
});

test.describe("the bots' worker", () => {
  const LOADER = "worker-simd_loader.js";
  const faults = { crashes: "throw new Error('test crash')", hangs: "event.stopImmediatePropagation()" };
  const onThinking = (fault: string) => (loader: Buffer) =>
    `addEventListener("message", (event) => { if (event.data.job.endsWith("Think")) ${fault} });${loader}`;

  for (const [mishap, fault] of Object.entries(faults)) {
    test(`is replaced if it ${mishap} once`, async ({ page, site, tolerate }) => {
      tolerate(/test crash/);
      const sound = site.files.get(site.path(LOADER));
      site.edit(LOADER, onThinking(fault));
      await resume(page, LEADING, "expert");
      const [first] = page.workers().length ? page.workers() : [await page.waitForEvent("worker")];
      site.edit(LOADER, () => sound);
      await takeTurn(page);
      await button(page, "提示").waitFor({ timeout: 60_000 });
      expect(page.workers()).not.toContain(first);
      await playRound(page);
      await expect(page.locator(".toast")).toHaveCount(0);
    });
  }

  for (const [mishap, damage] of [
    ["always crashes", onThinking(faults.crashes)],
    ["is missing", () => undefined],
  ] as const) {
    test(`is done without if it ${mishap}`, async ({ page, site, tolerate }) => {
      tolerate(/test crash|worker-simd_loader/);
      site.edit(LOADER, damage);
      await resume(page, LEADING);
      await takeTurn(page);
      await expect(page.getByText("暂由普通水平代打")).toBeVisible();
      await playToTheEnd(page);
    });
  }
});

test.describe("weights", () => {
  for (const [mishap, damage] of [
    ["missing", () => undefined],
    ["cut short", (weights: Buffer) => weights.subarray(0, weights.length / 2)],
  ] as const) {
    test(`that are ${mishap} are reported, with 普通 on offer`, async ({ page, site, tolerate }) => {
      tolerate(/weights/);
      site.edit(site.path("weights/play.bin"), damage);
      await enterLobby(page, LEADING, "master");
      await button(page, "高手").tap();
      await expect(page.getByRole("status")).toContainText("模型没有加载成功");
      await button(page, "改用普通").tap();
      await expect(button(page, "普通")).toHaveAttribute("aria-pressed", "true");

      await button(page, "继续游戏").tap();
      await page.getByRole("dialog", { name: "大师" }).getByRole("button", { name: "改用普通" }).tap();
      await playRound(page);
      await button(page, "托管").tap();
      await expect(page.getByRole("status")).toHaveText("托管中，由普通代打");
    });
  }

  test("that come at the second try let the game go on at its level", async ({ page, site, tolerate }) => {
    tolerate(/weights/);
    const path = site.path("weights/play.bin");
    const weights = site.files.get(path) ?? Buffer.of();
    site.files.delete(path);
    await resume(page, LEADING, "master");
    await button(page, "重试").waitFor();
    site.files.set(path, weights);
    await button(page, "重试").tap();
    await playRound(page);
    await button(page, "托管").tap();
    await expect(page.getByRole("status")).toHaveText("托管中，由大师代打");
  });
});

test.describe("a new version", () => {
  test.use({ installable: true });

  test("is offered only once the game is over", async ({ page, site }) => {
    await install(page);
    await resume(page, NEARLY_WON);
    publishNext(site);
    expect(await lookForUpdate(page)).toBe("installed");
    await button(page, "提示").tap();
    await expect(button(page, "立即更新")).toHaveCount(0);
    await button(page, "出牌").tap();
    await button(page, "立即更新").tap();
    await expect(page.getByText("总分 96")).toBeVisible();
  });
});

test("the table is built once, so that nothing that others do closes a dialog or lowers a card", async ({
  page,
}) => {
  await resume(page, { hands: MIXED });
  const table = await page.locator(".table").elementHandle();
  await button(page, "3 分").tap();
  await button(page, "提示").or(button(page, "不加倍")).waitFor();
  expect(await table?.evaluate(({ isConnected }) => isConnected)).toBe(true);
});
