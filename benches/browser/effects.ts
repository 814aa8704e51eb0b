// The show of each big play on a slow phone, with the music and the voices on.

import { voicesLoaded } from "../../tests/e2e/support/ears";
import { type Arrangement, button, enterLobby, keep, stillness } from "../../tests/e2e/support/table";
import { frameRate, quantile, report, slowCpu, test } from "./support";

const SHOW_MS = 1200;
const RUNS = 3;
/** The player leads, threes are wild, and the bottom is 922. */
const GAME: Arrangement = {
  hands: ["333344455566678BR", "778899TTJJQQKKAA2", "456789TTJJQQKKAA2"],
  calls: "bid3 no no",
  wild: "3",
};
const PLAYS = {
  straight: "45678",
  "pair-run": "445566",
  airplane: "444555",
  "soft-bomb": "3444",
  "wild-bomb": "3333",
  rocket: "BR",
};
const SHOWS: [string, string, Arrangement][] = [
  ...Object.entries(PLAYS).map(([effect, ranks]): [string, string, Arrangement] => [effect, ranks, GAME]),
  ["bomb", "3333", { ...GAME, wild: "A" }],
  ["spring", "", { ...GAME, wild: "A", turns: "3333 pass pass 444555666789 pass pass 22 pass pass" }],
];

for (const [effect, ranks, game] of SHOWS) {
  test(effect, async ({ page }) => {
    const rates: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      await slowCpu(page, 1);
      // A spring ends its game, which is then not offered again. So each run has other 癞子.
      await enterLobby(page, effect === "spring" ? { ...game, wild: "AKQ".charAt(run) } : game);
      await keep(page, "preferences", { speed: "normal" });
      await page.reload();
      await button(page, "继续游戏").tap();
      await voicesLoaded(page);
      for (const rank of ranks) await page.keyboard.press(rank);
      await stillness(page);
      await slowCpu(page);
      if (effect === "soft-bomb") await page.locator(".reading", { hasText: "软炸" }).tap();
      else await page.keyboard.press("Enter");
      await page.locator(`[data-effect=${effect}]`).waitFor({ state: "attached" });
      rates.push(await frameRate(page, SHOW_MS));
    }
    report(`${effect}, CPU slowed 4 times, median of ${RUNS}`, quantile(rates, 0.5), "frames/s", {
      atLeast: 55,
    });
  });
}
