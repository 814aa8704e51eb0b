// A deal between three phones through Mosquitto on loopback: how soon a play shows, and what it costs.

import type { Page } from "@playwright/test";
import { create, join, nextTurn, test } from "../../tests/e2e/support/room";
import { button } from "../../tests/e2e/support/table";
import { quantile, report } from "./support";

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
    report(`joining and one deal, for ${who}`, (bytes.get(page) ?? 0) / 1000, "KB", { atMost: 50 });
  }
});
