// Review, replay, share links, 错题本, the lessons, and the coach at the table.

import { expect, test } from "./support";
import { logged } from "./support/history";
import { expectSoundLayout } from "./support/layout";
import { open } from "./support/pages";
import {
  type Arrangement,
  button,
  code,
  hand,
  NEARLY_WON,
  picked,
  playToTheEnd,
  resume,
} from "./support/table";

/** The player, a farmer, could go out with a straight but leads a 4 from it, and the landlord holds one 8. */
const THROWN: Arrangement = {
  hands: ["2222BR456789TJQKA", "33334445556667778", "88999TTTJJJQQQKKK"],
  first: 1,
  calls: "bid3 no no",
  landlord: 1,
  turns: "3333 pass pass AAA pass pass 444555666777 pass 2222 pass pass BR pass pass 4",
};

test("a game, its review, and another try that stays out of the history", async ({ page }) => {
  await resume(page, THROWN);
  await playToTheEnd(page);
  await expect.poll(() => logged(page)).toEqual([expect.stringContaining('"marks"')]);
  const history = await logged(page);
  await page.getByRole("link", { name: "复盘" }).tap();
  const review = page.getByRole("complementary", { name: "复盘" });
  await expect(review.getByRole("region", { name: "转折点 1" })).toBeVisible();
  await review.getByRole("link", { name: "从这里重打" }).first().tap();
  await expect(hand(page)).toHaveCount(11);
  await button(page, "提示").tap();
  await button(page, "出牌").tap();
  await expect(page.locator(".settlement")).toBeVisible();
  expect(await logged(page)).toEqual(history);
});

test("a finished game is in the history, and its link opens in a fresh profile", async ({
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await resume(page, NEARLY_WON);
  await playToTheEnd(page);
  await open(page, "history");
  await expect(page.getByText("+96").first()).toBeVisible();
  await page.locator(".history-game").tap();
  await button(page, "分享").tap();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("#/replay/");
  const link = await copied();
  expect(link.length).toBeLessThan(300);

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await button(friend, "自己打").tap();
  await friend.getByRole("link", { name: "开始" }).tap();
  await expect(hand(friend)).toHaveCount(17);
  await playToTheEnd(friend);
  await expect(friend.locator(".settlement")).toBeVisible();
  expect(await logged(friend)).toEqual([]);
  await friend.context().close();
});

test("a damaged link says so, and leads back", async ({ page }) => {
  await page.goto(`#/replay/${code(NEARLY_WON).slice(0, -3)}?seat=0`);
  await expect(page.getByText("打不开这局牌")).toBeVisible();
  await expect(page.getByText("链接不完整")).toBeVisible();
});

/** `THROWN`, before the player's lead and after the landlord has gone out on it. */
const UNTHROWN = { ...THROWN, turns: THROWN.turns?.replace(/ 4$/, "") ?? "" };
const LOST = { ...THROWN, turns: `${THROWN.turns} 8` };

test("any play can be weighed at a step, and a reload comes back to it", async ({ page }) => {
  await open(page, `replay/${code(LOST)}?seat=0&view=review`);
  await expect(page.getByRole("region", { name: "理牌思路" })).toContainText("3 手能走完");
  await expect(page.getByRole("region", { name: "转折点 1" })).toContainText("一出就赢了");
  await expectSoundLayout(page);
  await button(page, "逐手分析").tap();
  await expect(page.getByRole("heading", { name: "你的第 1 手" })).toBeVisible();
  await page
    .getByRole("region", { name: "每一手" })
    .getByRole("button", { name: /^4\s*败着/ })
    .tap();
  await page.reload();
  const candidates = page.getByRole("group", { name: "最好的几种打法" }).getByRole("button");
  await expect(candidates.first()).toContainText("顺子 4–A");
  await page.getByRole("group", { name: "点牌，试试别的出法" }).getByRole("button").first().tap();
  await expect(candidates.filter({ hasText: "你选的" })).toContainText("A");
});

test("a review opens on its lesson, shares the blame out, and a stranger's game can go into 错题本", async ({
  page,
}) => {
  await open(page, `replay/${code(LOST)}?seat=0&view=review`);
  await expect(page.getByRole("region", { name: "转折点 1" }).getByText("一出就赢了")).toBeInViewport();
  await expect(page.getByRole("region", { name: "这把怪谁" })).toContainText("这把得怪自己");
  await button(page, "晒图").tap();
  await expect(page.getByRole("dialog").getByRole("img", { name: "这把怪谁" })).toBeVisible();
  await button(page, "关闭").tap();
  await button(page, "把失误收进错题本").tap();
  await page.getByRole("link", { name: "练错题" }).tap();
  await expect(page.getByRole("heading", { name: /^错题本 · 1/ })).toBeAttached();
  expect(await logged(page)).toEqual([]);
});

test("a bot's turn in a replay has its reason and its guess", async ({ page }) => {
  await open(page, `replay/${code(LOST)}?seat=0&step=7`);
  await button(page, "为什么").tap();
  await expect(page.getByRole("heading", { name: "地主的第 2 手" })).toBeVisible();
  await expect(page.getByRole("blockquote")).toContainText(/地主为什么选「三个 A」.+。/);
});

test("the auction has a hint with a reason", async ({ page }) => {
  await resume(page, { hands: THROWN.hands });
  await button(page, "叫牌提示").tap();
  await expect(page.getByRole("status")).toContainText(/分：有王炸、炸弹 2/);
  await expectSoundLayout(page);
});

test("a new drill's hint is its right answer, and the next one is another", async ({ page }) => {
  await open(page, "coach?lesson=planning&n=more");
  await button(page, "提示").tap({ timeout: 60_000 });
  const cards = await hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel).join());
  await button(page, (await picked(page).count()) > 0 ? "出牌" : "不出").tap();
  await expect(page.getByRole("dialog", { name: "对了，不过是看了提示" })).toContainText("这一手打得对");
  await button(page, "下一题").tap();
  await button(page, "提示").waitFor({ timeout: 60_000 });
  expect(await hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel).join())).not.toBe(cards);
});

test("the landlord's last cards are named, and scored beside the bots", async ({ page }) => {
  await open(page, "coach");
  await page.getByRole("link", { name: /^猜牌/ }).tap();
  const free = page.locator(".rank-keys > button:enabled:not([data-picked])").first();
  await free.waitFor();
  while (await button(page, "揭晓").isDisabled()) {
    const more = page.locator(".rank-keys > button:enabled:not([data-picked], .icon-button)").first();
    await ((await more.count()) > 0 ? more : page.locator(".rank-keys > [data-picked='1']").last()).tap();
  }
  await button(page, "揭晓").tap();
  await expect(page.getByRole("status")).toContainText(/你猜中 \d 张.*电脑猜中 \d 张/);
  await expectSoundLayout(page);
});

test("a step says who probably holds what, and is sure only of what counting proves", async ({ page }) => {
  // The landlord is to lead, with the player's rocket and 2s among the cards that it cannot see.
  await open(page, `replay/${code(LOST)}?seat=0&view=steps&step=3`);
  const hunches = page.getByRole("table");
  await expect(hunches.getByRole("columnheader")).toHaveText(["大王", "小王", "有 2", "炸弹"]);
  await expect(hunches.getByRole("row", { name: /^你/ }).getByRole("cell")).toHaveText(
    Array(4).fill(/^\d+%$/),
  );
  await expectSoundLayout(page);
});

test("a mistake comes back as a problem, and waits once it is got right", async ({ page }) => {
  await resume(page, THROWN);
  await playToTheEnd(page);
  await expect(page.getByRole("link", { name: /复盘\s*准确率/ })).toBeVisible();
  await open(page, "coach");
  await expect(page.getByRole("region", { name: "准确率" })).toContainText("最该改的毛病");
  await page.getByRole("link", { name: "开始做题" }).tap();
  // A hand that is one play comes up by itself.
  await button(page, "出牌").tap();
  await expect(page.getByRole("dialog", { name: "答对了" })).toContainText("3 天后再来");
  await button(page, /^(完成|下一题)$/).tap();
  await open(page, "coach");
  await page.reload();
  await expect(page.getByRole("region", { name: "错题本" })).toContainText(/过几天再做\s*1/);
});

test("a lesson's exercise is failed, explained, solved and remembered", async ({ page }) => {
  await open(page, "coach");
  await page.getByRole("link", { name: /叫牌/ }).tap();
  await expect(page.getByRole("region", { name: "例题" })).toContainText("理出来");
  await page.getByRole("link", { name: "开始练习" }).tap();
  await button(page, "不叫").tap();
  await expect(page.getByRole("dialog", { name: "还有更好的" })).toContainText("叫地主平均");
  await button(page, "再试一次").tap();
  await button(page, "叫地主").tap();
  await page.getByRole("dialog", { name: "答对了" }).getByRole("link", { name: "下一题" }).tap();
  await expect(button(page, "叫地主")).toBeVisible();
  await open(page, "coach");
  await expect(page.getByRole("link", { name: /叫牌/ })).toContainText("1/4");
});

test("the coach at the table holds a blunder back, and lets it go if asked", async ({ page }) => {
  await resume(page, UNTHROWN);
  await button(page, "设置").tap();
  await page.getByRole("switch", { name: /教练提醒/ }).tap();
  await button(page, "关闭").tap();
  await expect(picked(page)).toHaveCount(11);
  await page.keyboard.press("Escape");
  await hand(page).last().tap();
  await button(page, "出牌").tap();
  await button(page, "收回").tap();
  await expect(hand(page)).toHaveCount(11);
  await button(page, "出牌").tap();
  await button(page, "就这样打").tap();
  await expect(page.locator(".settlement")).toBeVisible();
  await expect.poll(async () => (await logged(page)).join()).toContain('"coached":true');
});

test("a game of 癞子 is replayed and reviewed with its wild cards marked", async ({ page }) => {
  await open(page, `replay/${code({ ...LOST, wild: "K", unshuffled: true })}?seat=0&step=17`);
  await expect(hand(page).locator(".card-wild")).toHaveCount(1);
  await button(page, "复盘").tap();
  await expect(page.getByRole("region", { name: "转折点 1" }).locator(".card-wild").first()).toBeVisible();
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("错题本's tomorrow begins at the player's own midnight", async ({ page }) => {
    // 23:00 in Los Angeles, and 15:00 in Beijing.
    await page.clock.setFixedTime("2026-12-28T07:00:00Z");
    await resume(page, THROWN);
    await playToTheEnd(page);
    await expect(page.getByRole("link", { name: /复盘\s*准确率/ })).toBeVisible();
    await open(page, "coach");
    await page.getByRole("link", { name: "开始做题" }).tap();
    await button(page, "出牌").tap();
    await expect(page.getByRole("dialog", { name: "答对了" })).toContainText("3 天后再来");

    // The third midnight here, which is afternoon in Beijing.
    await page.clock.setFixedTime("2026-12-30T07:59:00Z");
    await open(page, "coach");
    const book = page.getByRole("region", { name: "错题本" });
    await expect(book).toContainText(/过几天再做\s*1/);
    await page.clock.setFixedTime("2026-12-30T08:01:00Z");
    await expect(book).toContainText(/过几天再做\s*0/);
  });
});
