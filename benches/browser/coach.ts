// The review of whole games, and the solver on random endgames.

import { open } from "../../tests/e2e/support/pages";
import { button } from "../../tests/e2e/support/table";
import { answerTo, overhear, overhearGames, workerMegabytes } from "../../tests/e2e/support/worker";
import { quantile, report, test } from "./support";

const [GAMES, ENDGAMES, CARDS] = [20, 100, 12];

test("reviews", async ({ page }) => {
  await overhearGames(page, "高手", GAMES);
  await open(page, "history");
  const links = await page
    .locator(".history-game")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  const seconds: number[] = [];
  for (const link of links) {
    await page.goto(`${link}&view=review`);
    await page.reload();
    seconds.push((await answerTo(page, "ReviewGame")).milliseconds / 1000);
  }
  report(`review of a game, median of ${seconds.length}`, quantile(seconds, 0.5), "s");
  report("review of a game, slowest", Math.max(...seconds), "s", { atMost: 5 });
});

test("endgames", async ({ page }) => {
  let state = 1;
  const random = () => (state = (state * 48271) % 0x7fffffff);
  await overhear(page);
  const [seconds, megabytes]: [number[], number[]] = [[], []];
  for (let endgame = 0; endgame < ENDGAMES; endgame++) {
    const deck = [..."3456789TJQKA2".repeat(4), "B", "R"];
    const draw = () => Array.from({ length: CARDS }, () => deck.splice(random() % deck.length, 1)).join("+");
    await page.goto(`#/puzzles?hands=2&a=${draw()}&b=${draw()}`);
    await page.reload();
    await button(page, "算一算").tap();
    seconds.push((await answerTo(page, "Solve")).milliseconds / 1000);
    megabytes.push(await workerMegabytes(page));
  }
  report("two hands of 12 cards, every lead, median", quantile(seconds, 0.5), "s");
  report("two hands of 12 cards, every lead, 95th percentile", quantile(seconds, 0.95), "s", { atMost: 1 });
  report("memory of the worker, largest", Math.max(...megabytes), "MB", { atMost: 64 });
});
