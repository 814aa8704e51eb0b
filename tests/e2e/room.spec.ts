// Rooms for friends, on several phones and Mosquitto. The protocol's own tests are in src/core/doudizhu/room.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect } from "./support";
import { Broker } from "./support/broker";
import { expectSoundLayout } from "./support/layout";
import { open, store } from "./support/pages";
import { create, join, knock, nextTurn, test } from "./support/room";
import { button, hand, hurried, seat } from "./support/table";

test.use({ reducedMotion: "reduce" });

const MARKUP = "<b>阿芳</b>";
const REFUSED = /WebSocket connection to/;

function heading(page: Page, name: string) {
  return page.getByRole("heading", { name });
}

function cards(page: Page): Promise<(string | null)[]> {
  return hand(page).evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")));
}

async function confirm(page: Page, name: string): Promise<void> {
  await button(page, name).tap();
  await page.locator(".question").getByRole("button", { name }).tap();
}

test("three friends play a deal through reloads and a lost broker, and each keeps it", async ({
  page: host,
  phone,
  site,
  broker,
  tolerate,
}) => {
  const spare = await Broker.start();
  site.edit("relays.json", () => JSON.stringify([broker.url, spare.url]));
  tolerate(new RegExp(`^a socket: ${spare.url}/$`));
  tolerate(REFUSED);
  const [second, third] = [await phone(), await phone()];
  const phones = [host, second, third];
  const wire: Buffer[] = [];
  for (const page of phones) {
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => wire.push(Buffer.from(payload))),
    );
  }

  const link = await create(host, "老王");
  await button(host, /^玩法/).tap();
  await button(host, "不限时").tap();
  await button(host, "关闭").tap();
  await join(second, link, MARKUP);
  await join(third, `${link}，快来`, "小李");
  await expect(third.getByRole("list", { name: "座位" })).toContainText(MARKUP);
  await expect(button(third, /^玩法/)).toContainText("不限时");
  await button(host, "开始游戏").tap();
  for (const page of phones) await expect(hand(page)).toHaveCount(17);
  expect(new Set((await Promise.all(phones.map(cards))).flat()).size).toBe(51);

  await button(second, "聊天").tap();
  await button(second, "快点吧，茶都凉了").tap();
  await expect(seat(third, MARKUP)).toContainText("快点吧，茶都凉了");

  for (let turn = 0; turn < 5; turn++) await nextTurn(phones);
  spare.stop();
  for (const page of [second, host]) {
    const held = await cards(page);
    await page.reload();
    await expect.poll(() => cards(page)).toEqual(held);
  }
  await nextTurn(phones);
  await hurried(host, async () => {
    for (const page of phones) await button(page, "托管").tap();
    await button(host, "再来一局").waitFor({ timeout: 90_000 });
  });

  const reviews: string[] = [];
  for (const page of phones) {
    await expect(page.getByText("已核对")).toBeVisible();
    reviews.push(String(await page.getByRole("link", { name: /^复盘/ }).getAttribute("href")));
  }
  expect(new Set(reviews.map((href) => href.split("?")[0])).size).toBe(1);
  expect(reviews.map((href) => href.match(/seat=(\d)/)?.[1])).toEqual(["0", "1", "2"]);
  expect(wire.length).toBeGreaterThan(50);
  for (const secret of ["老王", "阿芳", link.slice(-60, -48)])
    expect(Buffer.concat(wire).includes(secret)).toBe(false);

  await button(host, "再来一局").tap();
  await button(second, "再来一局").tap();
  await expect(host.getByText("等待小李…")).toBeVisible();
  await expectSoundLayout(third);
  await third.getByRole("link", { name: /^复盘/ }).tap();
  await third.getByRole("link", { name: "返回" }).first().tap();
  await button(third, "再来一局").tap();
  for (const page of phones) await expect(page.getByText("第 2/6 局")).toBeVisible();
  await expectSoundLayout(third);

  await open(second, "history");
  await expect(second.locator(".history-game")).toHaveCount(1);
  await expect(second.locator(".history-game")).toContainText("小李、老王");
});

test("a guest waits for a sleeping host, who then removes, locks and closes", async ({
  page: host,
  phone,
}) => {
  const [early, late] = [await phone(), await phone()];
  const link = await create(host, "老王");
  await host.goto("about:blank");
  await knock(early, link, "阿芳");
  await expect(heading(early, "房主暂时不在")).toBeVisible();
  await host.goto(link);
  await expect(early.getByText("等房主开始游戏")).toBeVisible();
  await expectSoundLayout(host);

  await button(host, "房间").tap();
  await host.getByRole("switch", { name: "锁上房间" }).tap();
  await expectSoundLayout(host);
  await confirm(host, "请离");
  await expect(heading(early, "房主请你离开了房间")).toBeVisible();
  await knock(late, link, "小李");
  await expect(heading(late, "房间已上锁")).toBeVisible();

  await host.getByRole("switch", { name: "锁上房间" }).tap();
  await button(host, "关闭").tap();
  await button(host, "开始游戏").tap();
  await expect(hand(host).first()).toBeVisible();
  await button(late, "重试").tap();
  await expect(late.getByText("观战中，下一局轮到你上场")).toBeVisible();
  await expect(hand(late)).toHaveCount(0);

  await button(host, "房间").tap();
  await confirm(host, "解散房间");
  await expect(heading(late, "房间已解散")).toBeVisible();
  await early.evaluate(() => localStorage.clear());
  await early.goto("about:blank");
  await knock(early, link, "阿芳");
  await expect(heading(early, "房间已解散")).toBeVisible();
});

test("a broker that is out of reach is reported within 10 s, and a dead socket is replaced", async ({
  page: host,
  phone,
  broker,
  tolerate,
}) => {
  tolerate(REFUSED);
  broker.shut = true;
  const link = await create(host, "老王");
  await expect(host.getByRole("alert")).toContainText("连不上", { timeout: 10_000 });
  broker.shut = false;
  await button(host, "重试").tap();
  await expect(host.getByRole("alert")).toBeHidden();

  const guest = await phone();
  await join(guest, link, "阿芳");
  broker.stall();
  await button(guest, "房间").tap();
  await button(guest, "改名字和头像").tap();
  await guest.getByRole("textbox", { name: "名字" }).fill("一二三四五六七八九十一二三");
  await expect(guest.getByText("名字最多 12 个字")).toBeVisible();
  await guest.getByRole("textbox", { name: "名字" }).fill("芳姐");
  await button(guest, "保存").tap();
  await expect(host.getByRole("list", { name: "座位" })).toContainText("芳姐");
});

test("no socket opens outside a room, and bad links and a second tab are told apart", async ({
  page,
  context,
  site,
}) => {
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await open(page);
  await page.getByRole("link", { name: "入座开打" }).tap();
  await button(page, "开始游戏").waitFor();
  expect(site.requests.filter((path) => /room|relays/.test(path))).toEqual([]);
  await page.getByRole("link", { name: "好友房" }).tap();
  await button(page, "创建房间").waitFor();

  const newer = Buffer.alloc(45, 200);
  newer.writeUIntLE(crc32(newer.subarray(0, 42)) & 0xffffff, 41, 3);
  await open(page, `room/${newer.toString("base64url")}`);
  await expect(heading(page, "版本不一样")).toBeVisible();
  await open(page, `room/${newer.toString("base64url").slice(0, 40)}`);
  await expect(heading(page, "链接不完整")).toBeVisible();
  expect(sockets).toBe(0);

  const link = await create(page, "老王");
  const other = await context.newPage();
  await other.goto(link);
  await button(page, "在这里继续").tap();
  await expect(heading(other, "房间已在另一个标签页打开")).toBeVisible();
  await expect(button(page, "开始游戏")).toBeVisible();
});

test("a room that version 1 saved goes on", async ({ page }) => {
  await open(page, "room");
  await store(page, "local.rooms", readFileSync("tests/fixtures/rooms-v1.json", "utf8"));
  await page.reload();
  await page.getByRole("link", { name: "回到房间" }).tap();
  await expect(hand(page)).toHaveCount(15);
  await expect(seat(page, "老王")).toContainText("地主");
});

test("the broker of ./dev serve passes on only the rooms' topics and sizes", async ({ page, broker }) => {
  await open(page);
  const echoed = await page.evaluate(async (url) => {
    const field = (text: string) => [0, text.length, ...new TextEncoder().encode(text)];
    const packet = (kind: number, body: number[]) => {
      const length = body.length < 128 ? [body.length] : [128 + (body.length % 128), body.length >> 7];
      return Uint8Array.from([kind, ...length, ...body]);
    };
    const socket = new WebSocket(url, "mqtt");
    socket.binaryType = "arraybuffer";
    await new Promise((opened) => socket.addEventListener("open", opened));
    socket.send(packet(0x10, [...field("MQTT"), 4, 2, 0, 60, ...field("test")]));
    socket.send(packet(0x82, [0, 1, ...field("#"), 0]));
    const sent = { "other/topic": 1, "paizhuo/a/b": 1, "paizhuo/long": 4097, "paizhuo/last": 1 };
    for (const [topic, size] of Object.entries(sent))
      socket.send(packet(0x30, [...field(topic), ...Array(size).fill(0)]));
    let heard = "";
    await new Promise((done) => {
      socket.addEventListener("message", ({ data }) => {
        heard += new TextDecoder().decode(data);
        if (heard.includes("paizhuo/last")) done(null);
      });
    });
    return Object.keys(sent).filter((topic) => heard.includes(topic));
  }, broker.url);
  expect(echoed).toEqual(["paizhuo/last"]);
});
