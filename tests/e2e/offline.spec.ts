import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { open, PAGES } from "./support/pages";
import { install, lookForUpdate, NEXT_BUILD, publishNext } from "./support/release";

test.use({ installable: true });

const buildOf = (page: Page) => page.locator("html").getAttribute("data-build");
const offer = (page: Page) => page.getByRole("button", { name: "立即更新" });

test("the browser finds the manifest sound, with its icons", async ({ page, site }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons }: { icons: { src: string; sizes: string }[] } = JSON.parse(data);
  const sizeOf = (png?: Buffer) => `${png?.readUInt32BE(16)}x${png?.readUInt32BE(20)}`;
  expect(icons.map(({ src }) => sizeOf(site.files.get(src)))).toEqual(icons.map(({ sizes }) => sizes));
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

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
