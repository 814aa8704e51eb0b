// No control is clipped, covered by another or without size, on the smallest screens in either language.

import { test } from "./support";
import { expectSoundLayout } from "./support/layout";
import { open, PAGES } from "./support/pages";
import { button, code, LEADING, MIXED, NEARLY_WON } from "./support/table";

test.use({ reducedMotion: "reduce" });

const WON = { ...NEARLY_WON, turns: `${NEARLY_WON.turns} 456789TJQKA` };

for (const path of [...PAGES, `replay/${code(WON)}`, "puzzles?hands=2", "fishing?v=1&view=learn"]) {
  test(`#/${path.split("/")[0]}`, async ({ page }) => {
    await open(page, path);
    await expectSoundLayout(page);
  });
}

for (const [phase, game, control] of [
  ["auction", { hands: MIXED }, "不叫"],
  ["play", LEADING, "提示"],
  ["settlement", WON, "再来一局"],
] as const) {
  test(`the table's ${phase}`, async ({ page }) => {
    await open(page, `doudizhu?practice=${code(game)}`);
    await button(page, control).waitFor();
    await expectSoundLayout(page);
  });
}

test("the settings", async ({ page }) => {
  await open(page);
  await button(page, "设置").tap();
  await page.getByRole("dialog").waitFor();
  await expectSoundLayout(page);
});
