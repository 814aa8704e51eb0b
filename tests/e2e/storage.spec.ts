// Storage that is blocked or full, and the exported file.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { open, stored } from "./support/pages";
import { button, enterLobby, hand, NEARLY_WON, playToTheEnd } from "./support/table";

const EXPORT = readFileSync("tests/fixtures/export-v1.json", "utf8").replace('\\"en\\"', '\\"zh-CN\\"');

async function importFile(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByText("导入", { exact: true }).tap();
  await (await chooser).setFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

function blockStorage(): void {
  Object.defineProperty(window, "localStorage", {
    get: () => {
      throw new DOMException("denied", "SecurityError");
    },
  });
}

test("with storage blocked, the player is told and can play", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await open(page, "doudizhu");
  await button(page, "开始游戏").tap();
  await expect(page.getByText("浏览器禁止了存储")).toBeVisible();
  await playToTheEnd(page);
  await expect(button(page, "再来一局")).toBeVisible();
});

test("with storage full, the player is told, can play, and can still export the game", async ({ page }) => {
  await enterLobby(page, NEARLY_WON);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(page, "继续游戏").tap();
  await playToTheEnd(page);
  await expect(page.getByText("存储空间已满")).toBeVisible();
  await button(page, "再来一局").tap();
  await expect(hand(page)).toHaveCount(17);
  await open(page);
  await button(page, "设置").tap();
  const download = page.waitForEvent("download");
  await button(page, "导出").tap();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("ended");
});

test("importing twice adds nothing, and the export holds all that was imported", async ({ page }) => {
  await open(page);
  await button(page, "设置").tap();
  for (let time = 0; time < 2; time++) {
    await importFile(page, EXPORT);
    await expect(page.getByText("已导入，并与现有数据合并").last()).toBeVisible();
  }
  const download = page.waitForEvent("download");
  await button(page, "导出").tap();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(JSON.parse(EXPORT));
  await page.keyboard.press("Escape");
  await open(page, "history");
  await expect(page.locator(".history-game")).toHaveCount(3);
  await open(page, "doudizhu");
  await button(page, "继续游戏").tap();
  await expect(hand(page).first()).toBeVisible();
});

for (const [text, message] of [
  [EXPORT.slice(0, 300), "这不是牌桌导出的文件"],
  [EXPORT.replace(":1,", ":2,"), "这个文件来自更新的版本"],
] as const) {
  test(`a file that cannot be imported changes nothing (${message})`, async ({ page }) => {
    await open(page);
    await button(page, "设置").tap();
    await importFile(page, text);
    await expect(page.getByText(message)).toBeVisible();
    expect(await stored(page, "history")).toBeNull();
  });
}

test("with storage blocked, a choice made on one page holds on all the others", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await open(page, "missiles");
  await button(page, "设置").tap();
  await button(page, "English").tap();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Back" }).tap();
  await expect(page.getByRole("link", { name: "Take a seat" })).toBeVisible();
});
