// A deal between three phones through Mosquitto on loopback: how soon a play shows, what it costs, and how soon the
// next one is ready.

import type { Page } from "@playwright/test";
import { create, join, nextTurn, playOut, test } from "../../tests/e2e/support/room";
import { button } from "../../tests/e2e/support/table";
import { quantile, report, slowCpu } from "./support";

/** WebSocket's header on a short masked frame. */
const FRAME_BYTES = 8;

/** In the page: the time of each tap, and of the end of each frame that first shows a move. */
function keepTimes(): { taps: number[]; shown: number[] } {
  const times = { taps: [] as number[], shown: [] as number[] };
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerup", (event) => times.taps.push(performance.timeOrigin + event.timeStamp), true);
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => times.shown.push(now());
  const seen = new WeakSet(document.querySelectorAll(".move"));
  new MutationObserver(() => {
    const fresh = [...document.querySelectorAll(".move")].filter((move) => !seen.has(move));
    for (const move of fresh) seen.add(move);
    if (fresh.length > 0) requestAnimationFrame(() => afterPaint.port2.postMessage(null));
  }).observe(document.body, { subtree: true, childList: true });
  return times;
}

test("a deal", async ({ page: host, phone }) => {
  const phones = [host, await phone(), await phone()];
  const bytes = new Map<Page, number>();
  for (const page of phones) {
    const count = ({ payload }: { payload: string | Buffer }) =>
      bytes.set(page, (bytes.get(page) ?? 0) + payload.length + FRAME_BYTES);
    page.on("websocket", (socket) => socket.on("framesent", count).on("framereceived", count));
  }
  const link = await create(host, "老王");
  for (const guest of phones.slice(1)) await join(guest, link, "阿芳");
  await button(host, "开始游戏").tap();

  const clocks = await Promise.all(phones.map((page) => page.evaluateHandle(keepTimes)));
  const read = () => Promise.all(clocks.map((clock) => clock.jsonValue()));
  const delays: number[] = [];
  let player = -1;
  // Three phones share this computer, so each play waits for the last one's animations to end.
  const beforePlay = async (page: Page) => {
    player = phones.indexOf(page);
    await page.waitForTimeout(700);
  };
  while (await nextTurn(phones, beforePlay)) {
    await host.waitForTimeout(1500);
    const times = await read();
    const tapped = times[player]?.taps.at(-1);
    for (const { shown } of times.filter((_, index) => index !== player)) {
      if (tapped) delays.push((shown.find((time) => time > tapped) ?? Number.POSITIVE_INFINITY) - tapped);
    }
  }
  const name = `a tap to another phone's frame, of ${delays.length}`;
  report(`${name}, median`, quantile(delays, 0.5), "ms", { atMost: 150 });
  report(`${name}, 95th percentile`, quantile(delays, 0.95), "ms", { atMost: 150 });
  for (const [index, page] of phones.entries()) {
    const who = index === 0 ? "the host" : `guest ${index}`;
    report(`joining and one deal, for ${who}`, (bytes.get(page) ?? 0) / 1000, "KB", { atMost: 80 });
  }
});

for (const [table, people] of [
  ["three people", 3],
  ["二人", 2],
] as const) {
  test(`the next deal, for ${table}`, async ({ page: host, phone }) => {
    const phones = [host];
    const link = await create(host, "老王");
    while (phones.length < people) phones.push(await phone());
    for (const guest of phones.slice(1)) await join(guest, link, "阿芳");
    await button(host, "开始游戏").tap();
    if (people === 2) await button(host, "玩二人斗地主").tap();

    const waits: number[] = [];
    for (let deal = 0; deal < 3; deal++) {
      await playOut(phones);
      for (const page of phones.slice(0, -1)) await button(page, "再来一局").tap();
      await host.waitForTimeout(4000);
      for (const page of phones) await slowCpu(page);
      const clocks = await Promise.all(phones.map((page) => page.evaluateHandle(timeDeal)));
      await button(phones.at(-1) ?? host, "再来一局").tap();
      const times = await Promise.all(clocks.map((clock) => clock.evaluate(({ done }) => done)));
      waits.push(
        Math.max(...times.map(({ dealt }) => dealt)) - Math.max(...times.map(({ tapped }) => tapped)),
      );
      for (const page of phones) await slowCpu(page, 1);
    }
    report(`the last 再来一局 to all hands, ${table}, slowed, median`, quantile(waits, 0.5), "ms", {
      atMost: 1000,
    });
  });
}

/** In the page: the time of its tap, if any, and of the end of the frame in which the settlement gives way. */
function timeDeal(): { done: Promise<{ tapped: number; dealt: number }> } {
  const times = { tapped: 0 };
  addEventListener(
    "pointerup",
    (event) => void Object.assign(times, { tapped: performance.timeOrigin + event.timeStamp }),
    true,
  );
  return {
    done: new Promise((resolve) =>
      new MutationObserver((_, watcher) => {
        if (document.querySelector(".settlement")) return;
        watcher.disconnect();
        requestAnimationFrame(() =>
          setTimeout(() => resolve({ ...times, dealt: performance.timeOrigin + performance.now() })),
        );
      }).observe(document.body, { subtree: true, childList: true }),
    ),
  };
}
