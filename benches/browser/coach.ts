// The review of whole games, advice on the analysis board, and the solver on random endgames.

import { readFileSync } from "node:fs";
import { button } from "../../tests/e2e/support/table";
import { answerTo, overhear, workerMegabytes } from "../../tests/e2e/support/worker";
import { quantile, report, test } from "./support";

const [ENDGAMES, CARDS] = [100, 12];

/** Games in which a `normal` bot held seat 0, beside two experts. */
const RECORDS = readFileSync("benches/browser/reviewed.txt", "utf8").trim().split("\n");

test("reviews", async ({ page }) => {
  const [first, whole]: [number[], number[]] = [[], []];
  for (const record of RECORDS) {
    await page.goto(`#/replay/${record}?seat=0`);
    await page.reload();
    await button(page, "复盘").waitFor();
    const start = performance.now();
    await button(page, "复盘").dispatchEvent("click");
    const secondsUntil = async (selector: string) => {
      await page.waitForFunction((selector) => document.querySelector(selector), selector);
      return (performance.now() - start) / 1000;
    };
    first.push(await secondsUntil(".review-layout"));
    whole.push(await secondsUntil(".review-verdict"));
  }
  report(`first content of a review, slowest of ${first.length}`, Math.max(...first), "s", { atMost: 1 });
  report("whole review, median", quantile(whole, 0.5), "s");
  report("whole review, slowest", Math.max(...whole), "s", { atMost: 3 });
});

test("advice", async ({ page }) => {
  const [first, searched]: [number[], number[]] = [[], []];
  for (const record of RECORDS) {
    await page.goto(`#/replay/${record}?seat=0&view=steps`);
    await page.getByRole("link", { name: "到分析板上摆一摆" }).tap();
    const turns = page.locator(".analyse .review-turns > button");
    await turns.first().waitFor();
    const own = await turns.evaluateAll((all) => all.findIndex((turn) => turn.ariaPressed === "true"));
    await page.locator(".analyse-advice:not([data-rough]) .review-candidates").waitFor();
    for (let turn = own + 3; turn < (await turns.count()); turn += 3) {
      const [glance = 0, full = 0] = await turns.nth(turn).evaluate(async (turn: HTMLElement) => {
        const [start, times] = [performance.now(), [] as number[]];
        turn.click();
        for (const stage of ["", ":not([data-rough])"]) {
          do await new Promise(requestAnimationFrame);
          while (!document.querySelector(`.analyse-advice${stage} .review-candidates`));
          times.push(performance.now() - start);
        }
        return times;
      });
      first.push(glance);
      searched.push(full);
    }
  }
  report(`first advice, slowest of ${first.length}`, Math.max(...first), "ms", { atMost: 300 });
  report("searched advice, median", quantile(searched, 0.5), "ms");
});

test("endgames", async ({ page }) => {
  let state = 1;
  const random = () => (state = (state * 48271) % 0x7fffffff);
  await overhear(page);
  const [seconds, megabytes]: [number[], number[]] = [[], []];
  for (let endgame = 0; endgame < ENDGAMES; endgame++) {
    const deck = [..."3456789TJQKA2".repeat(4), "B", "R"];
    const draw = () => Array.from({ length: CARDS }, () => deck.splice(random() % deck.length, 1)).join("+");
    await page.goto(`#/analyse?g=mode:two players;hand:${draw()};next has:${draw()}`);
    await page.reload();
    seconds.push((await answerTo(page, "Solve")).milliseconds / 1000);
    megabytes.push(await workerMegabytes(page));
  }
  report("two hands of 12 cards, every lead, median", quantile(seconds, 0.5), "s");
  report("two hands of 12 cards, every lead, 95th percentile", quantile(seconds, 0.95), "s", { atMost: 1 });
  report("memory of the worker, largest", Math.max(...megabytes), "MB", { atMost: 64 });
});
