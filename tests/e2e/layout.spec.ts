// No control is clipped, covered by another or without size, on the smallest screens in either language.

import { expect, SIZES, test } from "./support";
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
    await expectSoundLayout(page, [{ width: 667, height: 320 }]);
  });
}

test("the hand does not cover the alarm of the player's own last cards", async ({ page }) => {
  await open(page, "puzzles?play=4A-35K.0.0");
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    const isCovered = (alarm: Element) => {
      const { left, right, top, bottom } = alarm.getBoundingClientRect();
      const cards = [...document.querySelectorAll(".hand-face")].map((card) => card.getBoundingClientRect());
      return cards.some(
        (card) => card.left < right && left < card.right && card.top < bottom && top < card.bottom,
      );
    };
    await expect.poll(() => page.getByText("只剩 2 张", { exact: true }).evaluate(isCovered)).toBe(false);
  }
});

test("the stage undoes a browser's enlargement of text", async ({ page, site }) => {
  // Such a browser multiplies every font size. Only the probe's is needed to see the answer.
  site.edit("styles.css", (styles) => `${styles}.text-zoom-probe{font-size:125px}`);
  await open(page, "doudizhu");
  await expect(page.locator(".stage")).toHaveCSS("font-size", `${16 / 1.25}px`);
});

test("the settings", async ({ page }) => {
  await open(page);
  await button(page, "设置").tap();
  await page.getByRole("dialog").waitFor();
  await expectSoundLayout(page);
});
