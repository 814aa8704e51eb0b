import { expect, test } from "./support";
import { open, PAGES } from "./support/pages";

test("the home page leads to every page, and the back button returns", async ({ page }) => {
  await open(page);
  for (const path of PAGES.slice(1)) {
    await page.locator(`a[href="#/${path}"]`).tap();
    await expect(page).toHaveTitle(/.+ · 牌桌/);
    await page.goBack();
    await expect(page).toHaveTitle("牌桌");
  }
});

test("an unknown address says so and leads home", async ({ page }) => {
  await open(page, "no/such%page");
  await expect(page.getByRole("heading", { name: "没有这个页面" })).toBeVisible();
  await page.getByRole("link", { name: "回到首页" }).tap();
  await expect(page.getByRole("heading", { name: "斗地主" })).toBeVisible();
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("the site opens in English, and keeps a change to Chinese in every tab", async ({ page, context }) => {
    const other = await context.newPage();
    await open(other);
    await open(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.getByRole("button", { name: "中文" }).tap();
    await expect(other.getByRole("heading", { name: "斗地主" })).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: "斗地主" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  });
});

test("the settings work by keyboard, start from the system's, and give the focus back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  const opener = page.getByRole("button", { name: "设置" });
  await opener.press("Enter");
  await expect(page.getByRole("switch", { name: "减少动画" })).toBeChecked();
  await page.getByRole("switch", { name: "大字牌面" }).press("Space");
  await expect(page.locator("html")).toHaveAttribute("data-large-cards");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(opener).toBeFocused();
});

test("an address that differs only in its query opens afresh", async ({ page }) => {
  await open(page, "puzzles");
  await open(page, "puzzles?hands=2");
  await expect(page.getByRole("heading", { name: "残局求解", level: 1 })).toBeVisible();
});
