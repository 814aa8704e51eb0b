// Rooms for friends, on several phones and Mosquitto. The protocol's own tests are in src/core/doudizhu/room.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect } from "./support";
import { Broker } from "./support/broker";
import { expectSoundLayout } from "./support/layout";
import { open, store } from "./support/pages";
import { confirm, create, heading, join, knock, nextTurn, playOut, test } from "./support/room";
import { button, hand, seat } from "./support/table";

test.use({ reducedMotion: "reduce" });

const MARKUP = "<b>阿芳</b>";
const REFUSED = /WebSocket connection to/;

function cards(page: Page): Promise<(string | null)[]> {
  return hand(page).evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")));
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
  await expect(button(second, /^你的牌只有你看得到/)).toBeVisible();
  await button(host, "开始游戏").tap();
  for (const page of phones) await expect(hand(page)).toHaveCount(17);
  await expect
    .poll(async () => (await Promise.all(phones.map((page) => page.title()))).join())
    .toMatch(/^[^轮]*轮到你了[^轮]*$/);
  expect(new Set((await Promise.all(phones.map(cards))).flat()).size).toBe(51);

  await button(second, "聊天").tap();
  await button(second, "快点吧，茶都凉了").tap();
  await expect(seat(third, MARKUP)).toContainText("快点吧，茶都凉了");
  await button(host, /^跟.*聊两句$/)
    .first()
    .tap();
  await button(host, "扔鸡蛋").tap();
  for (const page of phones) await expect(page.getByRole("img", { name: /扔来一个鸡蛋$/ })).toBeVisible();

  for (let turn = 0; turn < 5; turn++) await nextTurn(phones);
  spare.stop();
  for (const page of [second, host]) {
    const held = await cards(page);
    await page.reload();
    await expect.poll(() => cards(page)).toEqual(held);
  }
  await nextTurn(phones);
  await playOut(phones);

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

  // 再来一局 lapses with a look at the review, and the table calls the player back.
  await button(third, "再来一局").tap();
  await expectSoundLayout(third);
  await third.getByRole("link", { name: /^复盘/ }).tap();
  await button(host, "再来一局").tap();
  await button(second, "再来一局").tap();
  await expect(host.getByText("等待小李…")).toBeVisible();
  await button(third, "回到房间").tap();
  await expect(third.getByText("朋友们在等你")).toBeHidden();
  await button(third, "再来一局").tap();
  for (const page of phones) await expect(page.getByText("第 2/6 局")).toBeVisible();
  await expectSoundLayout(third);

  await open(second, "history");
  await expect(second.locator(".history-game")).toHaveCount(1);
  await expect(second.locator(".history-game")).toContainText("小李、老王");
});

test("a guest waits for a sleeping host, who then removes, locks, lets in and closes", async ({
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
  await expect(host.getByText("电脑在老王的手机上")).toBeVisible();
  await button(late, "重试").tap();
  await expect(heading(late, "等房主同意")).toBeVisible();
  await button(host, "同意").tap();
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
  await expect(hand(page)).toHaveCount(17);
  expect(site.requests.filter((path) => /room|relays/.test(path))).toEqual([]);
  await open(page);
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

test("a link of the first protocol says so and offers a new room, with the old name and choices", async ({
  page,
}) => {
  const stored = readFileSync("tests/fixtures/rooms-v1.json", "utf8");
  await open(page, "room");
  await store(page, "local.rooms", stored);
  await open(page, `room/${JSON.parse(stored).data.places[0].code}`);
  await expect(heading(page, "这是旧版本的房间")).toBeVisible();
  await page.getByRole("link", { name: "新开一间" }).tap();
  await expect(page.getByRole("textbox", { name: "名字" })).toHaveValue("老王");
  await button(page, "创建房间").tap();
  await expect(button(page, /^玩法/)).toContainText("60 秒");
});

test("two friends are offered 二人, keep the screen on, and share their scores the next day", async ({
  page: host,
  phone,
}) => {
  const guest = await phone();
  await host.addInitScript(() => {
    const count = (change: number) =>
      sessionStorage.setItem("locks", String(Number(sessionStorage.getItem("locks")) + change));
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async () => {
      count(1);
      return { release: async () => count(-1) } as WakeLockSentinel;
    };
  });
  const locks = () => host.evaluate(() => sessionStorage.getItem("locks"));
  const link = await create(host, "老王");
  await join(guest, link, MARKUP);
  expect(await locks()).toBe("1");
  await button(host, "开始游戏").tap();
  await expectSoundLayout(host);
  await button(host, "玩二人斗地主").tap();
  for (const page of [host, guest]) await expect(hand(page)).toHaveCount(17);
  await playOut([host, guest]);

  const watchwords: string[] = [];
  for (const page of [host, guest]) {
    await button(page, "房间").tap();
    await button(page, /^你的牌只有你看得到/).tap();
    watchwords.push(await page.getByText(/本局暗号：\d{4}/).innerText());
    await button(page, "关闭").tap();
  }
  expect(watchwords[0]).toBe(watchwords[1]);

  await button(guest, "再来一局").tap();
  for (const page of [guest, host]) await page.goto("about:blank");
  await host.clock.setSystemTime(Date.now() + 20 * 3_600_000);
  await host.goto(link);
  await expect(host.getByRole("list", { name: "座位" })).toContainText("暂离");
  await button(host, "上一场").tap();
  await button(host, "晒战绩").tap();
  await expect(host.getByRole("img", { name: "好友房战绩" })).toHaveJSProperty("naturalWidth", 1080);
  const saving = host.waitForEvent("download");
  await button(host, "发送或保存").tap();
  expect(
    readFileSync(await (await saving).path())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
});

test("a replay names the friend, and going on without them asks first", async ({ page: host, phone }) => {
  const guest = await phone();
  await join(guest, await create(host, "老王"), "阿芳");
  await button(host, "开始游戏").tap();
  await button(host, "玩二人斗地主").tap();
  await playOut([host, guest]);
  await guest.getByRole("link", { name: /^复盘/ }).tap();
  await button(guest, "看回放").tap();
  await expect(guest.locator(".table")).toContainText("老王");

  await button(host, "再来一局").tap();
  await button(host, "不等了").tap();
  await host
    .getByRole("dialog", { name: "不等了，和电脑打？" })
    .getByRole("button", { name: "开始游戏" })
    .tap();
  await expect(host.getByText(/第 2.6 局.*电脑在老王的手机上/)).toBeVisible();
});

test("a deal that a leaver holds up is called off, and the match is ended", async ({ page: host, phone }) => {
  const guest = await phone();
  await join(guest, await create(host, "老王"), "阿芳");
  await button(host, "开始游戏").tap();
  await button(host, "玩二人斗地主").tap();
  await expect(hand(guest)).toHaveCount(17);
  await button(guest, "房间").tap();
  await confirm(guest, "离开房间");
  await expect(host.getByText("阿芳离开了房间")).toBeVisible();
  await button(host, "叫地主").or(button(host, "抢地主")).tap();
  await button(host, "作废本局").tap();
  await expect(host.getByRole("alert")).toContainText("作废了，不计分");
  await expectSoundLayout(host);
  await button(guest, "重新入座").tap();
  await expect(button(guest, "再来一局")).toBeVisible();
  await button(host, "房间").tap();
  await button(host, "积分").tap();
  await confirm(host, "结束本场");
  await expect(guest.getByText("等房主开始游戏")).toBeVisible();
});

test("a bot plays on for a friend on another page once the others agree, and the deal reaches that friend", async ({
  page: host,
  phone,
}) => {
  const guest = await phone();
  const link = await create(host, "老王");
  await button(host, /^玩法/).tap();
  for (const choice of [/^天地癞子/, /^欢乐/, "不限时", "关闭"]) await button(host, choice).tap();
  await join(guest, link, "阿芳");
  await button(host, "开始游戏").tap();
  await button(host, "加一个电脑").tap();
  await expect(guest.getByText(/第 1.6 局.*电脑在老王的手机上/)).toBeVisible();
  await expectSoundLayout(guest);
  await open(guest, "history");
  // The host's call keeps the deal from being thrown in, whoever is asked first.
  const call = button(host, /^[叫抢]地主$/);
  await call.or(button(host, "电脑代打")).waitFor();
  if (await call.isVisible()) await call.tap();
  await expect(guest.getByText("朋友们在等你")).toBeVisible();
  await confirm(host, "电脑代打");
  await call.or(button(host, "不加倍")).tap();
  await playOut([host]);
  await expect(guest.locator(".history-game")).toHaveCount(1);
});

test("the last good list of brokers serves while relays.json fails or hangs, and a first visit tries again", async ({
  page: host,
  phone,
  site,
  tolerate,
}) => {
  tolerate(/relays\.json/);
  const link = await create(host, "老王");
  const guest = await phone();
  await join(guest, link, "阿芳");
  for (const fault of [503, "hang"] as const) {
    site.faults.set("relays.json", fault);
    await host.goto("about:blank");
    await host.goto(link);
    const late = await phone();
    await knock(late, link, `小李${fault}`);
    await expect(late.getByRole("alert")).toContainText("连不上");
    await expect(host.locator(".room-trouble")).toBeHidden();
    site.faults.clear();
    if (fault === "hang") await button(late, "重试").tap();
    await expect(guest.getByText(`小李${fault}`)).toBeVisible();
  }
});

test("a broker's login is used, a wrong one is reported, and a full table keeps to its rate and expiry", async ({
  page: host,
  phone,
  site,
  tolerate,
}) => {
  const login = { username: "paizhuo", password: "茶 & biscuits" };
  const managed = await Broker.start(login);
  const list = (password: string) =>
    site.edit("relays.json", () => JSON.stringify([{ url: managed.url, ...login, password }]));
  tolerate(new RegExp(`^a socket: ${managed.url}/$`));
  tolerate(REFUSED);
  await host.addInitScript(() => {
    const published: { at: number; head: number[] }[] = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (packet) {
      const head = [...(packet as Uint8Array).subarray(0, 40)];
      if (Number(head[0]) >> 4 === 3) published.push({ at: Date.now(), head });
      send.call(this, packet);
    };
    Object.assign(window, { published });
  });
  list("wrong");
  const link = await create(host, "老王");
  await expect(host.getByRole("alert")).toContainText("不接受本站的账号");
  list(login.password);
  await button(host, "重试").tap();
  const phones = [host, await phone(), await phone()];
  for (const guest of phones.slice(1)) await join(guest, link, "阿芳");
  await button(host, "开始游戏").tap();
  await playOut(phones);
  await button(host, "积分").tap();
  await button(host, "成员").tap();
  await confirm(host, "解散房间");
  for (const page of phones) await expect(heading(page, "房间已解散")).toBeVisible();

  const published: { at: number; head: number[] }[] = await host.evaluate("published");
  const inASecond = published.map(
    ({ at }) => published.filter((it) => it.at >= at && it.at <= at + 1000).length,
  );
  expect(published.length).toBeGreaterThan(30);
  expect(Math.max(...inASecond)).toBeLessThanOrEqual(10);
  // After its topic, a retained packet has five bytes of properties: an expiry of 48 hours.
  const retained = published.filter(({ head }) => head[0] === 0x31);
  expect(retained.length).toBeGreaterThan(0);
  for (const { head } of retained) expect(Buffer.from(head).toString("hex")).toContain("05020002a300");
  managed.stop();
});

test("the broker of ./dev serve passes on only the rooms' topics and sizes", async ({ page, broker }) => {
  await open(page);
  const echoed = await page.evaluate(async (url) => {
    const field = (text: string) => [0, text.length, ...new TextEncoder().encode(text)];
    const packet = (kind: number, body: number[]) => {
      const length = (left: number): number[] =>
        left < 128 ? [left] : [128 + (left % 128), ...length(left >> 7)];
      return Uint8Array.from([kind, ...length(body.length), ...body]);
    };
    const socket = new WebSocket(url, "mqtt");
    socket.binaryType = "arraybuffer";
    await new Promise((opened) => socket.addEventListener("open", opened));
    socket.send(packet(0x10, [...field("MQTT"), 4, 2, 0, 60, ...field("test")]));
    socket.send(packet(0x82, [0, 1, ...field("#"), 0]));
    const sent = { "other/topic": 1, "paizhuo/a/b": 1, "paizhuo/long": 20_481, "paizhuo/last": 1 };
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
