// Review, replay, history and share links.

import { expect, test } from "./support";
import { logged } from "./support/history";
import { open } from "./support/pages";
import { type Arrangement, button, code, hand, NEARLY_WON, playToTheEnd, resume } from "./support/table";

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
  await expect.poll(() => logged(page)).toHaveLength(1);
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
