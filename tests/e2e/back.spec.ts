// The back arrow and the phone's Back lead to the same place: where the player came from.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { oldHistory, wonGame } from "./support/history";
import { open } from "./support/pages";
import { button, keep } from "./support/table";

const CHALLENGE = readFileSync("tests/fixtures/challenge-link-v1.txt", "utf8").trim();

const arrow = (page: Page) => page.getByRole("link", { name: "返回", exact: true }).first();
const WAYS = {
  "the arrow": (page: Page) => arrow(page).tap(),
  "the phone's Back": (page: Page) => page.evaluate(() => history.back()),
};

/** Opens the home page on a phone that has these games from version 1. */
async function arrange(page: Page, games: object[]): Promise<void> {
  await page.goto("manifest.webmanifest");
  await keep(page, "history", { games });
  await open(page);
}

/** Leaves a spare entry in the browser's history. */
async function lookAtSettings(page: Page): Promise<void> {
  await button(page, "设置").first().tap();
  await button(page, "关闭").tap();
}

for (const [way, goBack] of Object.entries(WAYS)) {
  test(`${way} leads from a replay to the same place in the history, even after a reload`, async ({
    page,
  }) => {
    await arrange(page, oldHistory(50).games);
    await open(page, "history");
    await lookAtSettings(page);
    // The latest games are marked in the background, which changes the page's height.
    await expect(page.locator(".history-game", { hasText: "准确率" })).toHaveCount(5);
    await page.locator(".history-list + .button").tap();
    const game = page.locator(".history-game").nth(33);
    await game.evaluate((game) => game.scrollIntoView({ block: "center" }));
    const place = await game.boundingBox();
    await game.tap();
    await lookAtSettings(page);
    await page.reload();
    await arrow(page).waitFor();
    await goBack(page);
    await expect.poll(() => game.boundingBox()).toEqual(place);
    await goBack(page);
    await expect(page).toHaveTitle("牌桌");
  });

  test(`${way} leads from a replay to its challenge`, async ({ page }) => {
    const games = CHALLENGE.split(".").slice(1, -1);
    await arrange(
      page,
      games.map((game) => ({ game, ended: 1, level: "expert" })),
    );
    await page.goto(CHALLENGE);
    await page.locator('a[href^="#/replay"]').first().tap();
    await expect(page.locator("main.replay")).toBeVisible();
    await goBack(page);
    await expect(page.locator(".career-sheet")).toBeVisible();
    expect(page.url()).toContain(CHALLENGE);
  });
}

test("from a friend's link, the arrow climbs to the home page and leaves nothing to come back to", async ({
  page,
}) => {
  await open(page, `replay/${wonGame(1)}`);
  await lookAtSettings(page);
  await arrow(page).tap();
  await expect(button(page, "开始游戏")).toBeVisible();
  await arrow(page).tap();
  await expect(page).toHaveTitle("牌桌");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

for (const [way, goBack] of Object.entries({
  ...WAYS,
  "the arrow": (page: Page) => button(page, "返回大厅").tap(),
})) {
  test(`${way} leads from the table to the lobby`, async ({ page }) => {
    await open(page, "doudizhu");
    await button(page, "开始游戏").tap();
    await lookAtSettings(page);
    await goBack(page);
    await expect(button(page, "继续游戏")).toBeVisible();
  });
}
