// Arranged games of Dou Dizhu, and a player's ways of acting at the table.

import { crc32 } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import { store } from "./pages";

const RANKS = "3456789TJQKA2BR";
const DECK = [...RANKS].flatMap((rank) => ("BR".includes(rank) ? [rank] : [rank, rank, rank, rank]));
const CALLS: Record<string, number> = {
  pass: 0x80,
  yes: 0x81,
  super: 0x82,
  blind1: 0xa1,
  blind2: 0xa2,
  no: 0x90,
  bid1: 0x91,
  bid2: 0x92,
  bid3: 0x93,
};
const BOTTOM = 3;

export interface Arrangement {
  /** The 17 cards of each seat. The player is seat 0. */
  hands: [string, string, string];
  /** The seat that bids first. */
  first?: number;
  grab?: boolean;
  /** The wild rank, or two for 天地癞子. No arranged turn may hold one. */
  wild?: string;
  unshuffled?: boolean;
  /** Whether 超级加倍 and 明牌 are allowed. */
  extras?: boolean;
  /** Calls (`no`, `yes`, `super`, `bid1` to `bid3`, `blind1`), then the landlord's seat and the turns (`pass` or cards). */
  calls?: string;
  landlord?: number;
  turns?: string;
}

/** The game's code, as docs/formats.md lays it out. */
export function code({
  hands,
  first = 0,
  grab = false,
  wild = "",
  unshuffled = false,
  extras = false,
  calls = "",
  landlord = 0,
  turns = "",
}: Arrangement): string {
  /** Hands the first free cards of `ranks` from one owner to another, and gives their places in the deck. */
  const move = (owners: number[], ranks: string, from: number, to: number) =>
    [...ranks].map((rank) => {
      const card = DECK.findIndex((other, index) => other === rank && owners[index] === from);
      if (card < 0) throw new Error(`no ${rank} is left for ${ranks}`);
      owners[card] = to;
      return card;
    });
  const dealt = DECK.map(() => BOTTOM);
  for (const [seat, hand] of hands.entries()) move(dealt, hand, BOTTOM, seat);
  const places = Buffer.alloc(14);
  for (const [card, owner] of dealt.entries())
    places[card >> 2] = (places[card >> 2] ?? 0) | (owner << ((card % 4) * 2));

  const held = dealt.map((owner) => (owner === BOTTOM ? landlord : owner));
  const words = (text: string) => text.split(" ").filter(Boolean);
  const action = (word: string, turn: number): number[] => {
    const call = CALLS[word];
    if (call) return [call];
    const cards = move(held, word, (landlord + turn) % 3, -1).toSorted((a, b) => a - b);
    return cards.map((card, index) => (index === cards.length - 1 ? card + 0x40 : card));
  };
  const actions = [...words(calls).flatMap(action), ...words(turns).flatMap(action)];
  const options = Number(grab) | 2 | (first << 2);
  const [sky = 0, earth = 0] = [...wild].map((rank) => 1 + RANKS.indexOf(rank));
  const variant = [Number(unshuffled) | (extras ? 0b110 : 0) | (earth ? 0x40 : 0), sky | (earth << 4)];
  const head = variant.some(Boolean) ? [2, options, 3, ...variant] : [1, options];
  const body = Buffer.from([...head, ...places, ...actions]);
  const sum = Buffer.alloc(4);
  sum.writeUInt32LE(crc32(body));
  return Buffer.concat([body, sum]).toString("base64url");
}

/** Seat 0 holds a mixed hand that can follow most leads. */
export const MIXED: Arrangement["hands"] = ["34567899JJQKKA22R", "334456788TTJQQKA2", "355667789TTJQKAAB"];

/** The player leads, with 20 cards. */
export const LEADING: Arrangement = { hands: MIXED, calls: "bid3 no no" };

/** The player leads in 天地癞子, with all eight wild cards. */
export const EIGHT_WILD: Arrangement = {
  hands: ["7777JJJJ345689TQK", "333444555666888AA", "999TTTQQQKKKA222R"],
  wild: "7J",
  calls: "bid3 no no",
};

/** The player is about to go out with a straight, after a bomb, the rocket and a redoubled bid of 3. */
export const NEARLY_WON: Arrangement = {
  hands: ["2222BR456789TJQKA", "88999TTTJJJQQQKKK", "33334445556667778"],
  first: 2,
  calls: "bid3 yes no yes",
  landlord: 2,
  turns: "3 2222 pass pass BR pass pass",
};

/** Stores a document as the site would. The page must be on the site, and reads it at its next load. */
export function keep(page: Page, name: string, data: unknown): Promise<void> {
  return store(page, name, JSON.stringify({ version: 1, data }));
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function seat(page: Page, name: string): Locator {
  return page.getByRole("group", { name, exact: true });
}

export function hand(page: Page): Locator {
  return page.getByRole("group", { name: "你的手牌" }).getByRole("button");
}

export function picked(page: Page): Locator {
  return hand(page).and(page.locator("[aria-pressed=true]"));
}

/** Opens the lobby at the fast speed, with `game` saved if there is one. */
export async function enterLobby(page: Page, game?: Arrangement, level = "normal"): Promise<void> {
  await page.goto("#/doudizhu");
  await keep(page, "preferences", { speed: "fast" });
  if (game) {
    const games = [{ game: code(game), seat: 0, level }];
    await store(page, "table", JSON.stringify({ version: 2, data: { games, absorbed: 0 } }));
  }
  await page.reload();
  await button(page, "开始游戏").or(button(page, "继续游戏")).first().waitFor();
}

/** Sits down at an arranged game. */
export async function resume(page: Page, game: Arrangement, level = "normal"): Promise<void> {
  await enterLobby(page, game, level);
  await button(page, "继续游戏").tap();
  await expect(hand(page).first()).toBeVisible();
}

/** Waits for the cards to come to rest. */
export async function stillness(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    document.getAnimations().every((motion) => motion.playState !== "running"),
  );
}

/** Takes one turn by touch: declines every call, and plays what the hint says. False once the game is over. */
export async function takeTurn(page: Page): Promise<boolean> {
  const decline = button(page, /^不(叫|抢|加倍)$/);
  await decline.or(button(page, /^(提示|再来一局|继续)$/)).waitFor();
  if (await button(page, /^(再来一局|继续)$/).isVisible()) return false;
  if (await decline.isVisible()) {
    await decline.tap();
    return true;
  }
  await button(page, "提示").tap();
  const canPlay = await button(page, "出牌").isEnabled();
  const last = await button(page, canPlay ? "出牌" : /^(不出|要不起)$/).elementHandle();
  await last?.tap();
  // On a busy machine the buttons outlast the tap, and would be taken for the next turn's.
  await last?.waitForElementState("hidden");
  return true;
}

/** Runs `steps` with the page's animations and short pauses ten times as fast. Messages keep their time. */
export async function hurried(page: Page, steps: () => Promise<unknown>): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 10 });
  const restore = await page.evaluateHandle(() => {
    const wait = window.setTimeout;
    const setTimeout = (then: () => void, ms = 0) => wait(then, ms < 2000 ? ms / 10 : ms);
    Object.assign(window, { setTimeout });
    return () => void Object.assign(window, { setTimeout: wait });
  });
  await steps();
  await restore.evaluate((restore) => restore());
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

export function playToTheEnd(page: Page): Promise<void> {
  return hurried(page, async () => {
    while (await takeTurn(page));
  });
}
