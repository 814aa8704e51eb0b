// The site's size, and how soon it opens on a slow phone.

import type { Page } from "@playwright/test";
import { button, hand } from "../../tests/e2e/support/table";
import { announce, expect, quantile, report, secondsUntilShown, slowCpu, test } from "./support";

const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const VISITS = 9;
/** A new Chromium window loads pages of its own, which would share the cores with the visit. */
const NEW_WINDOW_MS = 2000;

test.use({ installable: true });

test("size", async ({ page, site }) => {
  const kilobytes = (paths: string[]) => site.kilobytes(paths);
  /** The page and what it has fetched, but for the files that match `aside`. */
  const fetched = async (aside: RegExp) => {
    const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const paths = new Set(urls.map((url) => url.slice(site.url.length)));
    return ["index.html", ...paths].filter((path) => !aside.test(path));
  };
  await page.goto("#/doudizhu");
  await button(page, "开始游戏").waitFor();
  report("until 开始游戏 shows, gzipped", kilobytes(await fetched(/worker|weights/)), "KB", { atMost: 350 });
  // The home page works before the program has come.
  await page.goto("#/");
  await page.reload();
  await expect(page.getByRole("link", { name: "入座开打" })).toBeVisible();
  report("home page, gzipped", kilobytes(await fetched(/\/app|split|chunk|worker|weights/)), "KB", {
    atMost: 100,
  });
  const paths = [...site.files.keys()];
  report("the classic game's weights, gzipped", kilobytes([site.path("weights/play.bin")]), "KB");
  const weights = paths.filter((path) => path.includes("/weights/"));
  report("all weights, gzipped", kilobytes(weights), "KB", { atMost: 2000 });
  const unvoiced = paths.filter((path) => !path.includes("/sound/"));
  report("every file but the voices, gzipped", kilobytes(unvoiced), "KB", { atMost: 2500 });
  for (const language of ["zh", "en"]) {
    const voices = paths.filter((path) => path.includes(`/sound/${language}-`));
    report(`voices in ${language}, gzipped`, kilobytes(voices), "KB", { atMost: 1500 });
  }
  report("every file, as stored", Buffer.concat([...site.files.values()]).length / 1000, "KB");
});

/** Opens the lobby on a slow phone. Gives the seconds to the first paint, and to a start button that works. */
async function visit(page: Page, url: string): Promise<[number, number]> {
  await page.waitForTimeout(NEW_WINDOW_MS);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await slowCpu(page);
  await announce(page, "#app main button");
  const usable = await secondsUntilShown(page, () => page.goto(`${url}#/doudizhu`));
  await button(page, "开始游戏").tap();
  await expect(hand(page)).toHaveCount(17);
  const painted = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  );
  return [(painted ?? Number.NaN) / 1000, usable];
}

test("visits with the CPU slowed 4 times, at 1.6 Mbit/s", async ({ browser, site }) => {
  site.likePages = true;
  for (const content of site.files.values()) site.gzipped(content);
  const [painted, first, repeat]: [number[], number[], number[]] = [[], [], []];
  for (let time = 0; time < VISITS; time++) {
    const context = await browser.newContext();
    const page = await context.newPage();
    const [paint, usable] = await visit(page, site.url);
    painted.push(paint);
    first.push(usable);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => localStorage.clear()));
    await page.close();
    repeat.push((await visit(await context.newPage(), site.url))[1]);
    await context.close();
  }
  report("first paint, median", quantile(painted, 0.5), "s", { atMost: 1 });
  report("first game can start, median", quantile(first, 0.5), "s", { atMost: 2.5 });
  report("game can start on a repeat visit, median", quantile(repeat, 0.5), "s", { atMost: 1 });
});
