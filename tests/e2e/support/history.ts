// The stored history: making games for it, reading it back, and moving it in and out of the page.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { open, store } from "./pages";
import { button, code, keep, NEARLY_WON } from "./table";

/** The game that `NEARLY_WON` becomes, worth 96 to the player. */
export const WON = { ...NEARLY_WON, turns: `${NEARLY_WON.turns} 456789TJQKA` };

/** The code of a won game, seldom the same for two numbers: the third seat's cards and the landlord's are mixed. */
export function wonGame(number: number): string {
  const cards = [...`${WON.hands[1]}${WON.hands[2].slice(1)}`];
  let state = number + 1;
  const draw = (count: number) =>
    Array.from({ length: count }, () => {
      state = (state * 48271) % 0x7fffffff;
      return cards.splice(state % cards.length, 1);
    }).join("");
  return code({ ...WON, hands: [WON.hands[0], draw(17), `3${draw(16)}`] });
}

/** Version 1's history, of `count` different such games. */
export function oldHistory(count: number): { games: { ended: number; level: string; game: string }[] } {
  const codes = new Set<string>();
  for (let number = 0; codes.size < count; number++) codes.add(wonGame(number));
  return {
    games: [...codes].map((game, place) => ({ ended: 1_700_000_000 + place, level: "normal", game })),
  };
}

/** The texts in the log. */
export function logged(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open("paizhuo"));
    const texts = await result(database.transaction("games").objectStore("games").getAll());
    database.close();
    return texts;
  });
}

export async function openSettings(page: Page): Promise<void> {
  await open(page);
  await button(page, "设置").tap();
  await expect(button(page, "导出")).toBeEnabled();
}

export async function importFile(page: Page, text: string): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "导入").tap();
  await (await chooser).setFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

export async function exportFile(page: Page): Promise<{ name: string; text: string }> {
  const started = page.waitForEvent("download");
  await button(page, "导出").tap();
  const download = await started;
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

const document2 = (data: unknown) => JSON.stringify({ version: 2, data });

/** Puts finished games into the history, and maybe one at the table, on a page that reads neither. */
export async function arrange(page: Page, games: object[], seated?: object): Promise<void> {
  await open(page, "rules");
  await keep(page, "preferences", { speed: "fast" });
  const entry = (game: object, order: number) =>
    document2({ seat: 0, level: "expert", ended: 1_798_000_000, order: order + 1, ...game });
  await store(page, "local.outbox", document2(games.map(entry)));
  const table = seated ? [{ game: code(NEARLY_WON), seat: 0, level: "easy", ...seated }] : [];
  await store(page, "table", document2({ games: table, absorbed: 0 }));
}
