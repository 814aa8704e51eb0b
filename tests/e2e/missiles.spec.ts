import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { button, choose, generate, openFile, pick, saved, unzip } from "./support/labs";
import { open } from "./support/pages";

const field = (page: Page) => page.getByRole("textbox", { name: "导弹高度" });
const answers = (page: Page) => page.locator(".missiles-answers dd");
const run = (page: Page) => page.locator(".missiles-run b");
const caption = (page: Page) => page.locator(".player-caption");

test.beforeEach(async ({ page }) => {
  await open(page, "missiles");
  await expect(answers(page)).toHaveText(["6", "2"]);
});

test("the example comes with its three proofs, and a tap lights a system", async ({ page }) => {
  await expect(run(page)).toHaveText(["389", "300", "299", "170", "158", "65"]);
  await choose(page, "证明", "为何不能更少");
  await expect(run(page)).toHaveText(["155", "158"]);
  await button(page, "第 4 枚，高度 300，系统 2").tap();
  await expect(run(page)).toHaveText(["300", "299", "170", "158"]);
  await page.getByRole("button", { name: /^系统 1/ }).tap();
  await expect(run(page)).toHaveText(["389", "207", "155", "65"]);
});

test("dragging a missile, or an arrow key, rewrites its height", async ({ page }) => {
  await button(page, "第 1 枚，高度 389，系统 1").press("ArrowUp");
  await expect(field(page)).toHaveValue(/^390 207/);
  const last = page.getByRole("button", { name: /^第 8 枚/ });
  await last.scrollIntoViewIfNeeded();
  const { x, y } = (await last.boundingBox()) ?? { x: 0, y: 0 };
  const finger = await page.context().newCDPSession(page);
  for (const rise of [0, 40, 120, 240]) {
    const touchPoints = [{ x: x + 22, y: y + 22 - rise }];
    await finger.send("Input.dispatchTouchEvent", { type: rise ? "touchMove" : "touchStart", touchPoints });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(field(page)).toHaveValue(/^390 207 155 300 299 170 158 4\d\d$/);
  await expect(answers(page)).toHaveText(["5", "3"]);
});

test("a bad height is marked where it stands, and the text stays", async ({ page }) => {
  await field(page).fill("389 207\n155 3OO");
  await expect(page.getByText("“3OO”不是数字")).toBeVisible();
  await expect(page.getByText("第 2 行第 5 列")).toBeVisible();
  await expect(field(page)).toHaveValue("389 207\n155 3OO");
  await field(page).fill("１，２、３");
  await expect(answers(page)).toHaveText(["1", "3"]);
});

test("the page says how it read a leading count, and a link keeps the switch", async ({ page }) => {
  await openFile(page, "\uFEFF3\r\n5,\t4, 6\r\n\r\n");
  await expect(page.getByText("第一个数是个数，后面是 3 个高度。")).toBeVisible();
  await expect(answers(page)).toHaveText(["2", "2"]);
  await choose(page, "第一个数是", "高度");
  await expect(answers(page)).toHaveText(["2", "3"]);
  await expect(page).toHaveURL(/count=none/);
  await page.reload();
  await expect(answers(page)).toHaveText(["2", "3"]);
  await field(page).fill("8\n389 207 155 300 299 170 158 65");
  await expect(answers(page)).toHaveText(["6", "2"]);
});

test("a file in GBK or UTF-16 opens as it was written", async ({ page }) => {
  await openFile(page, Buffer.from("d0f2bac52cb8dfb6c80a312c3338390a322c323037", "hex"));
  await expect(field(page)).toHaveValue("序号,高度\n1,389\n2,207");
  await openFile(page, Buffer.from("\uFEFF高度：50 60 70", "utf16le"));
  await expect(answers(page)).toHaveText(["1", "3"]);
});

test("typed heights outlast going home, a classmate's link and the generator", async ({ page }) => {
  const own = "1000 ".repeat(500);
  await field(page).fill(own);
  await expect(answers(page)).toHaveText(["500", "1"]);
  await expect(page).toHaveURL(/#\/missiles$/);
  await page.reload();
  await expect(field(page)).toHaveValue(own);
  await open(page, "missiles?v=1&text=1+2+3&tab=steps");
  await expect(caption(page)).toBeVisible();
  await generate(page, "递增", "12");
  await open(page, "");
  await open(page, "missiles");
  await expect(answers(page)).toHaveText(["1", "12"]);
  await button(page, "换回之前的输入").tap();
  await expect(field(page)).toHaveValue(own);
});

test("a damaged link says so and shows the example", async ({ page }) => {
  await open(page, "missiles?v=1&recipe=random-99999999-1");
  await expect(page.getByText("这个链接不完整")).toBeVisible();
  await expect(answers(page)).toHaveText(["6", "2"]);
});

test("a million heights are paged, zoomed and linked by their recipe", async ({ page }) => {
  await generate(page, "递减", "1M");
  await expect(answers(page)).toHaveText(["1,000,000", "1"]);
  await button(page, "最后一页").tap();
  await expect(run(page).last()).toHaveText("10");
  await button(page, "放大").tap();
  await expect(page.getByRole("img", { name: "第 375,001 到第 625,000 枚导弹的高度" })).toBeVisible();
  await expect(page).toHaveURL(/recipe=falling-1000000-\d+$/);
  await page.reload();
  await expect(answers(page)).toHaveText(["1,000,000", "1"]);
});

test("a file past the limit is refused by name", async ({ page }) => {
  await openFile(page, "7 ".repeat(1_000_005));
  await expect(page.getByText("高度太多，最多 1,000,000 个")).toBeVisible();
});

test("each method steps to its answer, and greedy has its counter-example", async ({ page }) => {
  await choose(page, "栏目", "单步");
  for (let step = 0; step < 2; step++) await button(page, "下一步").tap();
  await expect(caption(page)).toHaveText("389 ≥ 207，接在第 1 枚之后，长度增加到 2。");
  await expect(page.locator("[aria-current=step]")).toContainText("f[j] = max(f[j], f[k]+1)");
  await expect(page.locator(".missiles-written")).toHaveText("2");
  for (const method of ["枚举", "动态规划", "二分"]) {
    await choose(page, "方法", method);
    await button(page, "跳到结尾").tap();
    await expect(caption(page)).toHaveText("答案：一套系统最多拦截 6 枚。");
  }
  await choose(page, "方法", "贪心");
  await button(page, "看一个反例").tap();
  await button(page, "跳到结尾").tap();
  await expect(caption(page)).toHaveText("最满的系统拦截了 2 枚。这只是下界，正确答案是 3。");
});

test("a stopped race keeps its laps for CSV, and the next one runs to its end", async ({ page }) => {
  await choose(page, "栏目", "竞速");
  await choose(page, "每种方法的时限", "10 s");
  await button(page, "开始竞速").tap();
  await expect(page.locator(".missiles-exponent").last()).toHaveText(/\d\.\d\d/);
  await button(page, "停止").tap();
  await expect(page.getByText("已停止")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await choose(page, "栏目", "答案");
  await choose(page, "栏目", "竞速");
  const csv = String(await saved(page, "CSV"));
  expect(csv).toMatch(/^input,method,n,milliseconds,runs,comparisons,fitted_exponent\n/);
  expect(csv).toMatch(/^rising,greedy,16,[\d.]+,\d+,120,/m);

  await choose(page, "输入", "我的高度");
  await button(page, "开始竞速").tap();
  await expect(page.getByText("已完成")).toBeVisible();
  expect(String(await saved(page, "CSV"))).toMatch(/^own,dynamic-programming,8,[\d.]+,\d+,56,/m);

  await choose(page, "输入", "递增");
  await choose(page, "每种方法的时限", "1 s");
  await button(page, "开始竞速").tap();
  await expect(page.getByText("已完成")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("row", { name: /枚举/ })).toContainText("来不及跑下一轮");
  expect(String(await saved(page, "CSV"))).toMatch(/^rising,binary-search,131072,/m);
});

test("test files come with answers, and pasted output is compared", async ({ page }) => {
  await choose(page, "栏目", "对拍");
  expect(unzip(await saved(page, "当前输入和答案"))).toEqual({
    "1.in": "389 207 155 300 299 170 158 65\n",
    "1.out": "6\n2\n",
  });
  const output = page.getByRole("textbox", { name: "你的程序的输出" });
  await output.fill("6\n3");
  await expect(page.getByText("第一处不同在第 2 行第 1 列")).toBeVisible();
  await expect(page.locator(".lab-difference mark")).toHaveText(["2", "3"]);
  await output.fill("6 2");
  await expect(page.getByText("空格或换行与要求不同")).toBeVisible();
  await output.fill("6 \n2");
  await expect(page.getByText("完全一致")).toBeVisible();
  await pick(page, "你的程序读入的是", "3.in · equal-heights");
  await output.fill("1\n1");
  await choose(page, "栏目", "答案");
  await choose(page, "栏目", "对拍");
  await expect(page.getByText("< 和 <= 用反了")).toBeVisible();
  await expect(field(page)).toHaveValue("389 207 155 300 299 170 158 65");
  await pick(page, "题目格式", "OpenJudge 2945");
  await expect(page.getByText("个数写的是 389")).toBeVisible();
  await expect(field(page)).toHaveValue("389 207 155 300 299 170 158 65");
  await button(page, "改写成这个格式").tap();
  await expect(field(page)).toHaveValue("8\n389 207 155 300 299 170 158 65");
  expect(unzip(await saved(page, "测试包（含边界情况）"))).toMatchObject({
    "3.in": "3\n5 5 5\n",
    "3.out": "3\n",
  });
});

test("a judge's cases are one tap from being read", async ({ page }) => {
  await field(page).fill("4 50 40 60 10\n3 7 8 9");
  await button(page, "按“HDU 1257”读").tap();
  await expect(page.locator(".lab-listing pre")).toHaveText("2\n3\n");
  await button(page, "下一页").tap();
  await expect(page.locator(".missiles-answers dd")).toHaveText(["1", "3"]);
  await page.reload();
  await expect(page.getByText("共 2 组数据，正在看第 2 组")).toBeVisible();
});

test("a doubtful first number gets no answer until a reading is tapped", async ({ page }) => {
  await field(page).fill("8 389 207 155 300 299 170 158 65");
  await expect(page.locator(".lab-results")).toHaveAttribute("inert");
  await button(page, "每个数都是高度").tap();
  await expect(answers(page)).toHaveText(["6", "3"]);
  await field(page).fill("3 9 8 7");
  await button(page, "第一个数是个数").tap();
  await expect(answers(page)).toHaveText(["3", "1"]);
});

test("formats and cases on a classmate's link change neither its text nor one's own", async ({ page }) => {
  const cases = "2 50 40\n3 7 8 9\n0";
  await field(page).fill("30 10 20");
  await expect(answers(page)).toHaveText(["2", "2"]);
  await open(page, `missiles?${new URLSearchParams({ v: "1", text: cases })}`);
  for (const format of ["OpenJudge 2945", "POJ 1887, UVa 231", "HDU 1257"]) {
    await pick(page, "题目格式", format);
    await expect(field(page)).toHaveValue(cases);
  }
  await button(page, "下一页").tap();
  await expect(answers(page)).toHaveText(["1", "3"]);
  await generate(page, "递增", "12");
  await button(page, "换回之前的输入").tap();
  await expect(field(page)).toHaveValue("30 10 20");
});

test("a link keeps the method and the step", async ({ page }) => {
  await choose(page, "栏目", "单步");
  await choose(page, "方法", "二分");
  for (let step = 0; step < 3; step++) await button(page, "下一步").tap();
  await expect(page).toHaveURL(/method=binary-search&step=3&tab=steps/);
  const said = String(await caption(page).textContent());
  await page.reload();
  await expect(caption(page)).toHaveText(said);
  await choose(page, "方法", "贪心");
  await expect(page).toHaveURL(/method=greedy&tab=steps/);
});
