import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { open, PAGES } from "./support/pages";
import { install, lookForUpdate, NEXT_BUILD, publishNext } from "./support/release";

test.use({ installable: true });

const buildOf = (page: Page) => page.locator("html").getAttribute("data-build");
const offer = (page: Page) => page.getByRole("button", { name: "立即更新" });

test("after one visit to the home page, every page works offline", async ({ page, site }) => {
  await install(page);
  site.unreachable = true;
  await page.reload();
  for (const path of PAGES) await open(page, path);
});

test("a new version starts only when accepted, and fetches only what changed", async ({ page, site }) => {
  await install(page);
  const old = await buildOf(page);
  publishNext(site);
  expect(await lookForUpdate(page)).toBe("installed");
  expect(site.requests.filter((path) => path.startsWith(NEXT_BUILD))).toEqual([`${NEXT_BUILD}/styles.css`]);
  await page.reload();
  expect(await buildOf(page)).toBe(old);

  site.unreachable = true;
  await offer(page).tap();
  await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
  await expect(page.getByText("已可离线使用")).toBeVisible();
  await expect(offer(page)).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toEqual([`paizhuo ${site.url} ${NEXT_BUILD}`]);
});

for (const [fault, damage] of [
  ["missing", () => undefined],
  ["cut short", (content: Buffer) => content.subarray(0, 100)],
] as const) {
  test(`a new version with a file ${fault} leaves the old one working`, async ({ page, site, tolerate }) => {
    tolerate(/styles\.css/);
    await install(page);
    const old = await buildOf(page);
    publishNext(site);
    site.edit("styles.css", damage);
    expect(await lookForUpdate(page)).toBe("redundant");
    site.unreachable = true;
    await page.reload();
    await expect(page.getByText("已可离线使用")).toBeVisible();
    await expect(offer(page)).toBeHidden();
    expect(await buildOf(page)).toBe(old);
  });
}

test("when another site of the origin clears the caches, the promise goes until they are full again", async ({
  page,
  site,
}) => {
  await install(page);
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  site.unreachable = true;
  await comeBack();
  await expect(page.getByText("已可离线使用")).toBeHidden();

  site.unreachable = false;
  await expect(async () => {
    await comeBack();
    await expect(page.getByText("已可离线使用")).toBeVisible({ timeout: 2000 });
  }).toPass();
  site.unreachable = true;
  await page.reload();
  await open(page, "missiles");
});

test.describe("without a service worker", () => {
  test.use({ installable: false });

  for (const file of ["worker-simd_loader.js", "weights/play.bin"]) {
    test(`a page whose ${file} went with a deploy offers to reload`, async ({ page, site, tolerate }) => {
      tolerate(/build-/);
      site.onRequest = (path) => {
        if (path.endsWith(file) && !site.path(file).startsWith(NEXT_BUILD)) publishNext(site);
      };
      await open(page, "doudizhu");
      await page.getByRole("button", { name: "重新加载" }).tap();
      await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
    });
  }
});
