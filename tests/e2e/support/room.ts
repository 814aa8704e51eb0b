// Phones that share a room, through a broker of the test's own.

import type { BrowserContext, Page } from "@playwright/test";
import { test as base, expect } from ".";
import { Broker } from "./broker";
import { button, hurried } from "./table";

interface Fixtures {
  /** The only one that the site lists. */
  broker: Broker;
  /** Gives a page on another phone, which is held to the same checks as the first. */
  phone: () => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  broker: [
    async ({ site, tolerate }, use) => {
      const broker = await Broker.start();
      site.edit("relays.json", () => JSON.stringify([broker.url]));
      tolerate(new RegExp(`^a socket: ${broker.url}/$`));
      await use(broker);
      broker.stop();
    },
    { auto: true },
  ],

  phone: async ({ browser, guard }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await context.addInitScript("delete Navigator.prototype.serviceWorker");
      guard.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens a room, and gives its link. */
export async function create(page: Page, name: string): Promise<string> {
  await page.goto("#/room");
  await page.getByRole("textbox", { name: "名字" }).fill(name);
  await button(page, "创建房间").tap();
  await expect(page).toHaveURL(/#\/room\/[\w-]{60}$/);
  return page.url();
}

export async function knock(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByRole("textbox", { name: "名字" }).fill(name);
  await button(page, "入座").tap();
}

/** Knocks, and waits until the host has answered. */
export async function join(page: Page, link: string, name: string): Promise<void> {
  await knock(page, link, name);
  await button(page, "房间").waitFor();
}

/** Takes the turn that one of the phones has: bids 3, declines the rest, and plays what the hint says. */
export async function nextTurn(phones: Page[], beforePlay?: (page: Page) => Promise<void>): Promise<boolean> {
  const controls = /^(3 ?分|不加倍|提示|再来一局)$/;
  let turn: Page | undefined;
  await expect(async () => {
    const shown = await Promise.all(phones.map((page) => button(page, controls).count()));
    turn = phones.find((_, index) => shown[index]);
    expect(turn).toBeDefined();
  }).toPass({ intervals: [50], timeout: 20_000 });
  if (!turn || (await button(turn, "再来一局").isVisible())) return false;
  let last = button(turn, controls);
  if (await button(turn, "提示").isVisible()) {
    await last.tap();
    await turn
      .locator(".hand [aria-pressed=true]")
      .or(turn.getByText(/过牌|压过|不出：/))
      .first()
      .waitFor();
    last = button(turn, (await button(turn, "出牌").isEnabled()) ? "出牌" : /^(不出|要不起)$/);
    await beforePlay?.(turn);
  }
  const tapped = await last.elementHandle();
  await tapped?.tap();
  await tapped?.waitForElementState("hidden");
  return true;
}

export function heading(page: Page, name: string) {
  return page.getByRole("heading", { name });
}

/** Taps a button, and then its namesake in the question that follows. */
export async function confirm(page: Page, name: string): Promise<void> {
  await button(page, name).tap();
  await page.locator(".question").getByRole("button", { name }).tap();
}

/** Has 托管 play the deal out on every phone. */
export async function playOut(phones: Page[]): Promise<void> {
  const play = async (page: Page) => {
    // A deal that all pass is dealt again, with 托管 off.
    await expect(async () => {
      const off = page.getByRole("button", { name: "托管", exact: true, pressed: false });
      if (await off.isVisible()) await off.tap({ timeout: 2000 });
      await expect(page.getByText("已核对")).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 120_000 });
  };
  await Promise.all(phones.map((page) => hurried(page, () => play(page))));
}
