// Picking cards, and the table at every size.

import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { expect, SIZES, test } from "./support";
import {
  type Arrangement,
  button,
  code,
  hand,
  keep,
  LEADING,
  MIXED,
  picked,
  resume,
  seat,
  stillness,
} from "./support/table";

/** The player must beat a pair of queens. */
const FOLLOWING: Arrangement = { hands: MIXED, first: 1, calls: "bid3 no no", landlord: 1, turns: "QQ pass" };
/** The landlord, on the right, holds five triples in a row and 8 to Q. */
const AGAINST_AIRPLANES: Arrangement = {
  ...FOLLOWING,
  hands: ["888999TTTJJJQQQ34", "33344455566677789", "KKKKAAAA2222BR567"],
};

function cards(page: Page, rank: string): Locator {
  return hand(page).and(page.getByRole("button", { name: new RegExp(` ${rank}$`) }));
}

/** Puts a finger on the first card, moves it through the others, and lifts it after `holdMs`. */
async function touch(page: Page, path: Locator[], holdMs = 0): Promise<void> {
  await stillness(page);
  const session = await page.context().newCDPSession(page);
  for (const [index, card] of path.entries()) {
    const box = await card.boundingBox();
    if (!box) throw new Error("the card is not drawn");
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await page.waitForTimeout(holdMs);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a slide picks every card that it crosses, also on a turned table", async ({ page }) => {
  await resume(page, FOLLOWING);
  for (const turn of [false, true]) {
    if (turn) await button(page, "横竖屏切换").tap();
    await touch(page, [cards(page, "8"), cards(page, "3")]);
    await expect(picked(page)).toHaveCount(6);
    await expect(page.getByRole("status")).toHaveText("顺子 3–8");
    await touch(page, [cards(page, "3"), cards(page, "4")]);
    await expect(picked(page)).toHaveCount(4);
    await page.touchscreen.tap(230, 290);
    await expect(picked(page)).toHaveCount(0);
    await expect(button(page, "出牌")).toBeDisabled();
  }
  const [high, low] = await Promise.all([hand(page).first().boundingBox(), hand(page).last().boundingBox()]);
  expect(low?.x).toBe(high?.x);
});

test("cards are lit while a finger is on them, and no longer", async ({ page }) => {
  await resume(page, FOLLOWING);
  await stillness(page);
  const lit = page.locator(".hand-card[data-touched]");
  const session = await page.context().newCDPSession(page);
  for (const end of ["touchCancel", "touchEnd"] as const) {
    for (const [type, place, count] of [
      ["touchStart", 0, 1],
      ["touchMove", 4, 5],
      ["touchMove", 2, 3],
    ] as const) {
      const { x = 0, y = 0 } = (await hand(page).nth(place).boundingBox()) ?? {};
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 8, y: y + 8 }] });
      await expect(lit).toHaveCount(count);
    }
    await session.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
    await expect(lit).toHaveCount(0);
    // Of the joker and two 2s, the pair answers.
    await expect(picked(page)).toHaveCount(end === "touchEnd" ? 2 : 0);
  }
});

test("a long press plays nothing, and a refusal says why", async ({ page }) => {
  await resume(page, FOLLOWING);
  await cards(page, "9").first().tap();
  await touch(page, [cards(page, "9").last()], 900);
  await expect(picked(page)).toHaveCount(2);
  await button(page, "出牌").tap();
  await expect(page.getByRole("status")).toHaveText("需要大于 Q 的对子");
  await expect(hand(page)).toHaveCount(17);
  await expect(picked(page)).toHaveCount(2);
});

test("one tap raises the whole answer, idle cards are dimmed, and a drag upwards plays", async ({ page }) => {
  await resume(page, FOLLOWING);
  await expect(page.getByRole("status")).toContainText("狐小妹出了对子 Q");
  await expect(seat(page, "熊掌柜")).toContainText("队友");
  await expect(page.locator(".hand-card:not(.hand-dimmed)")).toHaveCount(4);
  await cards(page, "K").first().tap();
  await expect(picked(page)).toHaveCount(2);
  await touch(page, [cards(page, "K").first(), page.getByRole("status")]);
  await expect(hand(page)).toHaveCount(15);
});

test("a selection survives the bots' turns, sorting and rotation", async ({ page }) => {
  await resume(page, FOLLOWING);
  await button(page, "不出").tap();
  await cards(page, "A").tap();
  await button(page, "理牌").tap();
  await page.setViewportSize(SIZES.landscape);
  await expect(button(page, "出牌")).toBeEnabled();
  await expect(picked(page)).toHaveAccessibleName("方块 A");
});

test("the table warns of two cards left, and a hint to pass clears the selection", async ({ page }) => {
  await resume(page, {
    ...AGAINST_AIRPLANES,
    turns: "333444555666777 pass pass 8 pass pass 9 pass pass T 2",
  });
  await expect(seat(page, "狐小妹")).toContainText("只剩 2 张");
  await hand(page).first().tap();
  await button(page, "提示").tap();
  await expect(picked(page)).toHaveCount(0);
  await expect(button(page, "要不起")).toBeEnabled();
  await expect(button(page, "不出")).toHaveCount(0);
});

for (const large of [false, true]) {
  test(`each of 20 ${large ? "large" : "usual"} cards is in sight and takes a tap, at every size`, async ({
    page,
  }) => {
    await resume(page, LEADING);
    await keep(page, "preferences", { large_mode: large, reduced_motion: true });
    await page.reload();
    await button(page, "继续游戏").tap();
    await expect(hand(page)).toHaveCount(20);
    await expect(page.locator(".tap-patch")).toHaveCount(0);
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await expect(page.locator(".stage")).toHaveCSS("width", `${size.width}px`);
      const indices = await hand(page).evaluateAll((buttons) =>
        buttons.map((button) => {
          const { left, right, top, bottom, height } =
            button.querySelector(".card-rank")?.getBoundingClientRect() ?? new DOMRect();
          const corners = [
            document.elementFromPoint(left, top),
            document.elementFromPoint(right, Math.min(bottom, top + 30)),
          ];
          return height >= 19 && corners.every((corner) => button.contains(corner));
        }),
      );
      expect(indices).toEqual(Array(20).fill(true));
      for (const card of await hand(page).all()) {
        const raised = await card.getAttribute("aria-pressed");
        await card.tap();
        await expect(card).not.toHaveAttribute("aria-pressed", raised ?? "");
        if (raised === "true") await card.tap();
      }
      await expect(picked(page)).toHaveCount(20);
      await page.keyboard.press("Escape");
    }
  });
}

test("axe finds nothing serious at the table, in its dialogs or on the settlement", async ({ page }) => {
  const serious = async () => {
    await stillness(page);
    const { violations } = await new AxeBuilder({ page }).analyze();
    return violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  };
  await resume(page, FOLLOWING);
  await button(page, "提示").tap();
  expect(await serious()).toEqual([]);
  await button(page, "本局记录").tap();
  expect(await serious()).toEqual([]);
  await page.goto(`#/doudizhu?practice=${code({ ...AGAINST_AIRPLANES, turns: "33344455566677789TJQ" })}`);
  await button(page, "再来一局").waitFor();
  expect(await serious()).toEqual([]);
});

test("keys that come faster than frames all count", async ({ page }) => {
  await resume(page, LEADING);
  await page.evaluate(() => {
    for (const key of ["9", "9"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expect(page.getByRole("status")).toHaveText("对子 9");
});
