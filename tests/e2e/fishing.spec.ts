import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, SIZES, test } from "./support";
import { expectSoundLayout } from "./support/layout";

const TEXTBOOK = ["2 4 1 2 5 6", "3 1 3 5 6 4"] as const;
const PRINTOUT = "小哈win\n小哈当前手中的牌是：1 6 5 2 3 4 1\n桌上的牌是：3 4 5 6 2";

const link = ([a, b]: readonly [string, string], view = "play") =>
  `#/fishing?${new URLSearchParams({ v: "1", view, a, b })}`;
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const verdict = (page: Page) => page.locator(".fishing-verdict");
const table = (page: Page) => page.getByRole("img", { name: /^桌上/ });
const tiles = (page: Page, name: string) =>
  page.getByRole("list", { name }).locator(".fishing-tile:not(.fishing-slot)");

/** Opens a page on which time passes only when the test says so. */
async function openPaused(page: Page, address: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "小猫钓鱼" })).toBeVisible();
  await page.clock.pauseAt(3_600_000);
}

async function seatTwoPlayers(page: Page): Promise<void> {
  await button(page, "换牌").click();
  await button(page, "双人同屏").click();
  await button(page, "换对手，接着打").click();
}

/** Taps whichever pile is ready, and waits out everything that follows. */
async function tap(page: Page, times = 1): Promise<void> {
  for (let turn = 0; turn < times; turn++) {
    await button(page, /翻牌$/).tap();
    await page.clock.runFor(8000);
  }
}

async function expectBoard(page: Page, first: string, second: string, stack: string): Promise<void> {
  for (const [name, cards] of Object.entries({ 小哼的队列: first, 小哈的队列: second, 桌上的栈: stack })) {
    await expect(tiles(page, name)).toHaveText(cards.split(" ").filter(Boolean));
  }
}

test.use({ viewport: SIZES.portrait, hasTouch: true });

test("the textbook's game is tapped to its end against the computer", async ({ page }) => {
  await openPaused(page, "#/fishing");
  await button(page, "换牌").click();
  await button(page, /^课本例题/).click();
  await tap(page, 25);
  await expect(verdict(page)).toContainText("小哈赢啦！49 次出牌后");
  await expect(table(page)).toHaveAccessibleName("桌上的牌：3 4 5 6 2");
  await expect(page.locator(".fishing-count")).toHaveText(["0 张", "7 张"]);
  await button(page, "再来一局").click();
  await expect(page.locator(".fishing-count")).toHaveText(["6 张", "6 张"]);
});

test("a catch lights up, then leaves card by card from the top", async ({ page }) => {
  await openPaused(page, link(["9 2 1", "1 3 7"]));
  await seatTwoPlayers(page);
  await tap(page, 4);
  await button(page, "小哼翻牌").tap();
  const lit = () =>
    page
      .locator(".fishing-caught:not(.fishing-reeled)")
      .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")).join(" "));
  await page.clock.runFor(1000);
  expect(await lit()).toBe("1 2 3 1");
  for (const left of ["1 2 3", "1 2", "1", ""]) {
    await page.clock.runFor(170);
    expect(await lit()).toBe(left);
  }
  await page.clock.runFor(500);
  await expect(table(page)).toHaveAccessibleName("桌上的牌：9");
});

test("a tap during the computer's play is kept for the next turn", async ({ page }) => {
  await openPaused(page, link(TEXTBOOK));
  await button(page, "小哼翻牌").tap();
  await page.clock.runFor(900);
  await expect(table(page)).toHaveAccessibleName("桌上的牌：2 3");
  await button(page, "小哼翻牌").tap({ force: true });
  await page.clock.runFor(400);
  await expect(table(page)).toHaveAccessibleName("桌上的牌：2 3 4");
});

test("a reload resumes, even in mid-flight, and auto-play takes over", async ({ page }) => {
  await openPaused(page, link(TEXTBOOK));
  await tap(page);
  await button(page, "小哼翻牌").tap();
  await page.goto("#/");
  await page.reload();
  await page.goto("#/fishing");
  await expect(table(page)).toHaveAccessibleName("桌上的牌：2 3 4");
  await button(page, "托管").click();
  await page.clock.runFor(120_000);
  await expect(verdict(page)).toContainText("49 次出牌");
});

test("an unfinished game outlasts a link, the lesson, a skip and a closed dialog", async ({ page }) => {
  const expectOwnGame = () => expect(table(page)).toHaveAccessibleName("桌上的牌：2 3");
  await openPaused(page, link(TEXTBOOK));
  await tap(page);
  await page.goto(link(["7 8 9", "10 J Q"]));
  await expect(table(page)).toHaveAccessibleName("桌上没有牌");
  await tap(page);
  await page.reload();
  await expect(table(page)).toHaveAccessibleName("桌上的牌：7 10");
  await page.goto("#/fishing");
  await expectOwnGame();

  await button(page, "学原理").click();
  await button(page, "换牌").click();
  await button(page, /^整副牌/).click();
  await button(page, "换牌").click();
  await button(page, /^继续没打完的那局/)
    .first()
    .click();
  await expectOwnGame();

  await button(page, "换牌").click();
  await button(page, "双人同屏").click();
  await button(page, /^整副牌/).click();
  await button(page, "取消").click();
  await button(page, "关闭").click();
  await expect(page.locator(".fishing-name")).toHaveText(["小哼你", "小哈电脑"]);

  // The moment of a double tap is held, so that a slow machine cannot outlast it.
  await button(page, "看结局").hover();
  const box = await button(page, "看结局").boundingBox();
  if (!box) throw new Error("the button is not drawn");
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const _ of ["first tap", "second tap"]) {
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await expect(verdict(page)).toContainText("49 次出牌");
  }
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(page.locator(".tap-patch")).toHaveCount(0);
  await expect(verdict(page)).toBeVisible();
  await button(page, "撤销").click();
  await expectOwnGame();
});

test("a link spares a studied deal, and a game dealt beside another is resumed", async ({ page }) => {
  await openPaused(page, link(["7 8 9", "10 J Q"], "learn"));
  await button(page, "下一步").tap();
  await page.goto(link(["1 2 3", "4 5 6"]));
  await tap(page);
  await page.goto("#/fishing?view=learn");
  await expectBoard(page, "7 8 9", "10 J Q", "");

  await button(page, "玩一玩").click();
  await button(page, "换牌").click();
  await button(page, /^课本例题/).click();
  await tap(page);
  await page.goto("#/");
  await page.goto("#/fishing");
  await expect(table(page)).toHaveAccessibleName("桌上的牌：2 3");
  await button(page, "换牌").click();
  await button(page, /^继续没打完的那局/).click();
  await expect(table(page)).toHaveAccessibleName("桌上的牌：1 4");
});

test("a catcher plays again under 拉马车's rules", async ({ page }) => {
  await openPaused(page, link(["10 2 3", "4 10 5"]));
  await button(page, "换牌").click();
  await page.getByText("规则：常规").click();
  await button(page, "拉马车").click();
  await button(page, "按新规则重打这副牌").click();
  await tap(page, 2);
  await expect(table(page)).toHaveAccessibleName("桌上的牌：5");
  await page.goto("#/");
  await page.goto("#/fishing");
  await button(page, "学原理").click();
  await expectBoard(page, "3", "10 2 4 10", "5");
});

test("the lesson says why the book's program names the other winner, and keeps its step", async ({
  page,
}) => {
  await page.goto(link(TEXTBOOK, "learn"));
  await expect(page.locator(".fishing-sides strong")).toHaveText(["小哈赢啦！", "小哼赢啦！"]);
  await button(page, "按正文看这一步").click();
  await expectBoard(page, "2 5 6 1 1", "3 5 6 4", "2 3 4");
  await button(page, "按程序看这一步").click();
  await expectBoard(page, "2 5 6 1", "3 5 6 4", "2 3 4 1");
  await expect(page.getByText("当 栈顶 != t")).toBeAttached();
  await button(page, "玩一玩").click();
  await button(page, "学原理").click();
  await expect(page).toHaveURL(/view=learn&rules=stays-round&step=10/);
  await page.reload();
  await expectBoard(page, "2 5 6 1", "3 5 6 4", "2 3 4 1");
  await expectSoundLayout(page);
});

test("every rank on a full table can be read", async ({ page }) => {
  await openPaused(page, link(["A 3 5 7 9 J K 2", "2 4 6 8 10 Q A"]));
  await seatTwoPlayers(page);
  await tap(page, 13);
  for (const size of [...Object.values(SIZES), { width: 800, height: 300 }]) {
    await page.setViewportSize(size);
    const readable = () =>
      page.locator(".fishing-card").evaluateAll(
        (cards) =>
          cards.filter((card) => {
            const { x, y, width, height } =
              card.querySelector(".card-rank")?.getBoundingClientRect() ?? new DOMRect();
            return height >= 14 && card.contains(document.elementFromPoint(x + width, y + height));
          }).length,
      );
    await expect.poll(readable).toBe(13);
  }
});

test("an endless deal is a draw that names its cycle", async ({ page }) => {
  await openPaused(page, "#/fishing");
  await button(page, "换牌").click();
  await button(page, "试试永远打不完的牌").click();
  await tap(page, 5);
  await expect(verdict(page)).toContainText("平局");
  await expect(verdict(page)).toContainText("0 次出牌后进入循环，每 10 次出牌重复一遍");
  await button(page, "看看原理").click();
  await expect(page.locator("pre")).toContainText("循环周期：10 次出牌");
});

test("a game stopped by the limit is undecided", async ({ page }) => {
  let seed = 3;
  const card = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return 1 + (seed % 4);
  };
  const hand = () => Array.from({ length: 1000 }, card).join(" ");
  await page.goto(link([hand(), hand()]));
  await button(page, "看结局").click();
  await expect(verdict(page)).toContainText("胜负未决已到 1000000 次出牌的上限");
});

test("a bad hand is pointed at, and its text stays", async ({ page }) => {
  await page.goto("#/fishing");
  await button(page, "换牌").click();
  const [first, second] = [page.getByLabel("小哼的牌"), page.getByLabel("小哈的牌")];
  await first.fill("１０，j、Q");
  await button(page, "用这两手牌").click();
  await expect(second).toHaveAccessibleDescription(/小哈还没有牌/);
  await expect(second).toBeFocused();
  await second.fill("k x a");
  await expect(second).toHaveAccessibleDescription(/“x”不是一张牌.*第 3 列/);
  await button(page, "关闭").click();
  await page.reload();
  await button(page, "换牌").click();
  await expect(second).toHaveValue("k x a");
  await second.fill("k a");
  await button(page, "用这两手牌").click();
  await button(page, "学原理").click();
  await expectBoard(page, "10 J Q", "K A", "");
});

test("a link with a bad hand or a newer version says so", async ({ page }) => {
  await page.goto(link(["1 <b>", "2"]));
  await expect(page.getByLabel("小哼的牌")).toHaveAccessibleDescription(/“<b>”不是一张牌/);
  await page.goto("#/fishing?v=2&a=1&b=2");
  await expect(page.getByText("这个链接来自更新的版本")).toBeVisible();
});

test("a version 1 link opens the lesson, whose result can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(readFileSync("tests/fixtures/fishing-link-v1.txt", "utf8").trim());
  await expectBoard(page, ...TEXTBOOK, "");
  await button(page, "复制结果").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(PRINTOUT);
});

test("each step is named, and lights its line", async ({ page }) => {
  await page.goto(link(["1 5", "1 6"], "learn"));
  for (const [name, code] of [
    ["出队", "队列.出队()"],
    ["入栈", "栈.入栈(t)"],
    ["出队", "队列.出队()"],
    ["入队", "队列.入队(t)"],
    ["出栈", "栈.出栈()"],
    ["入队", "队列.入队(c)"],
  ] as const) {
    await button(page, "下一步").tap();
    await expect(page.locator(".player-caption")).toContainText(`${name}：`);
    await expect(page.locator("[aria-current=step]")).toContainText(code);
  }
  await expectBoard(page, "5", "6 1 1", "");
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, "5", "6 1", "");
  await expect(tiles(page, "手上")).toHaveText("1");
});

test("seeking in mid-animation leaves the right state", async ({ page }) => {
  await openPaused(page, link(TEXTBOOK, "learn"));
  await button(page, "播放").click();
  await page.clock.runFor(950);
  await page.getByRole("slider").fill("8");
  await page.clock.runFor(5000);
  await expectBoard(page, "1 2 5 6", "3 5 6 4", "2 3 4 1");
  await expect(page.locator(".fishing-moved")).toHaveCSS("animation-name", "none");
  await page.keyboard.press("End");
  await expectBoard(page, "", "1 6 5 2 3 4 1", "3 4 5 6 2");
  await expect(page.getByRole("heading", { name: "第 49 次出牌" })).toBeVisible();
  await button(page, "回到开头").click();
  await page.getByLabel("播放速度").selectOption("4×");
  await button(page, "播放").click();
  await page.clock.runFor(700);
  await expect(page.getByRole("slider")).toHaveValue("4");
});

test("the survey plays 100,000 deals", async ({ page }) => {
  await page.goto(link(["1 1 1", "1 2 1"], "learn"));
  await button(page, "模拟 100,000 局").click();
  await expect(page.getByText("已模拟 100000 局")).toBeVisible({ timeout: 60_000 });
  const counts = await page.locator(".fishing-shares .muted").allTextContents();
  expect(counts.reduce((sum, count) => sum + Number.parseInt(count, 10), 0)).toBe(100_000);
  await expect(page.getByRole("img", { name: "分出胜负要出多少次牌" })).toBeVisible();
});

test("a long survey shows progress and can be stopped", async ({ page }) => {
  const hand = "A 2 3 4 5 6 7 8 9 10 J Q K ".repeat(8);
  await page.goto(link([hand, hand], "learn"));
  await button(page, "模拟 100,000 局").click();
  await expect(page.getByText(/已模拟 [1-9]/)).toBeVisible({ timeout: 60_000 });
  await button(page, "停止").click();
  await expect(page.getByText(/已停止，共模拟 [1-9]\d{0,4} 局/)).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("拉马车's strings are one tap from being played, and a program's output is checked", async ({
  page,
}) => {
  await page.goto(link(["X23", "4X5"], "learn"));
  await button(page, "按“蓝桥杯 拉马车”读").tap();
  await button(page, "对拍：检查你的程序").tap();
  await expect(page.locator(".lab-listing pre")).toHaveText(["X23\n4X5\n", "X24X\n"]);
  await page.getByRole("textbox", { name: "你的程序的输出" }).fill("X24X");
  await expect(page.getByText("完全一致")).toBeVisible();
});

test("hands that may start with their counts are one tap from either deal", async ({ page }) => {
  await page.goto(link(TEXTBOOK, "learn"));
  await button(page, "换牌").click();
  await page.getByLabel("小哼的牌").fill("3 1 2 3");
  await page.getByLabel("小哈的牌").fill("3 4 1 5");
  await button(page, "用这两手牌").click();
  await expect(button(page, "全都是牌，按行读")).toBeVisible();
  await button(page, "每手牌先写张数").click();
  await expectBoard(page, "1 2 3", "4 1 5", "");
});
