import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { button, choose, generate, openFile, pick, saved, unzip } from "./support/labs";
import { open } from "./support/pages";

const field = (page: Page, name: string) => page.getByRole("textbox", { name: `多项式 ${name}` });
const row = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const result = (page: Page, name: string) => row(page, name).locator("p");

async function enter(page: Page, a: string, b: string): Promise<void> {
  await field(page, "A").fill(a);
  await field(page, "B").fill(b);
}

test.beforeEach(async ({ page }) => {
  await open(page, "polynomial");
  await expect(result(page, "A+B")).toHaveText("3x^4 + x^3 − 1/3x + 6");
});

test("results are exact or rounded, and a link restores the input", async ({ page }) => {
  await enter(page, "0.1x ＋ 0.2x − 0.3x + 2*x**3", "2 1/3 -2 -1 0");
  await expect(result(page, "A")).toHaveText("2x^3");
  await expect(result(page, "A×B")).toHaveText("−2x^3 + 2/3x");
  await expect(page).toHaveURL(/1%2F3/);
  await page.reload();
  await choose(page, "系数", "两位小数");
  await expect(result(page, "A−B")).toHaveText("2.00x^3 + 1.00 − 0.33x^−2");
  await expect(result(page, "B′")).toHaveText("−0.67x^−3");
});

test("the keys type at the caret, under a preview", async ({ page }) => {
  await field(page, "B").fill("5");
  await choose(page, "常用符号", "x");
  await choose(page, "常用符号", "^");
  await page.keyboard.type("7");
  await expect(field(page, "B")).toHaveValue("5x^7");
  await expect(page.locator(".polynomial-preview").last()).toHaveText("B = 5x^7");
});

test("a result is copied in each notation", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copies = { 文本: "3x^2 + 4x - 1/3", LaTeX: "3x^{2} + 4x - \\frac{1}{3}", 数对: "3 3 2 4 1 -1/3 0" };
  for (const [notation, text] of Object.entries(copies)) {
    await choose(page, "复制为", notation);
    await expect(row(page, "B′")).toHaveAttribute("aria-busy", "false");
    await button(page, "复制 B′").tap();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
});

test("a fault is marked where it stands, and the text stays", async ({ page }) => {
  await field(page, "A").fill("3x^2 + 2y");
  await expect(page.getByText("不认识“y”，变量只能是 x")).toBeVisible();
  await expect(page.getByText("第 1 行第 9 列")).toBeVisible();
  await expect(field(page, "A")).toHaveValue("3x^2 + 2y");
});

test("both polynomials come from one file, or from one paste", async ({ page }) => {
  await openFile(page, "\uFEFF2\r\n1,2\r\n1,0\r\n\r\n1\r\n-1\t2\r\n");
  await expect(result(page, "A+B")).toHaveText("1");
  await button(page, "改为分别输入").tap();
  await expect(field(page, "A")).toHaveValue("x^2 + 1");
  await field(page, "A").fill("1\n4 1\n1\n5 1");
  await button(page, "把它读作 A 和 B").tap();
  await expect(result(page, "A+B")).toHaveText("9x");
  await page.getByRole("textbox", { name: "A 和 B" }).fill("1 + x²\n2x +");
  await button(page, "改为分别输入").tap();
  await expect(field(page, "A")).toHaveValue("1 + x²");
  await expect(field(page, "B")).toHaveValue("2x +");
});

test("a huge degree is answered, and a hopeless value is refused", async ({ page }) => {
  await enter(page, "x^1000000000 + 1", "x^1000");
  await expect(result(page, "A×B")).toHaveText("x^1000001000 + x^1000");
  await choose(page, "栏目", "图像·求值");
  await expect(page.getByRole("img", { name: "A、B 和 A+B 的图像" })).toBeVisible();
  const values = page.locator(".polynomial-values dd");
  await expect(values.first()).toHaveText("数太大，超过了 10,000 位");
  await expect(values.nth(1)).toContainText("1071508607186267…略去 270 位…6837205668069376");
  await page.getByRole("textbox", { name: "x 的值" }).fill("-1");
  await expect(values.first()).toHaveText("2");
  await choose(page, "栏目", "结果");
  await choose(page, "栏目", "图像·求值");
  await expect(page.getByRole("textbox", { name: "x 的值" })).toHaveValue("-1");
});

test("a million terms are paged, and their product is refused", async ({ page }) => {
  await generate(page, "稀疏", "1M");
  await expect(row(page, "A")).toContainText("/ 1,000,000", { timeout: 90_000 });
  await expect(result(page, "A×B")).toContainText("运算量太大");
  await button(row(page, "A"), "下一页").tap();
  await expect(result(page, "A")).toContainText(/x\^999979\d{3}/, { timeout: 90_000 });
  await expect(page).toHaveURL(/recipe=sparse-1000000-\d+$/);
});

test("the list links, merges and unlinks nodes step by step", async ({ page }) => {
  await enter(page, "5 + 2x^2", "x^3 - 2x^2");
  await expect(result(page, "A+B")).toHaveText("x^3 + 5");
  await choose(page, "栏目", "链表");
  const exponents = page.getByRole("list", { name: "链表 A" }).locator(".polynomial-exponent");
  const steps: [string, string[]][] = [
    ["q 应排在 p 之前", ["2", "0"]],
    ["链入", ["3", "2", "0"]],
    ["同类项", ["3", "2", "0"]],
    ["系数相加得 0", ["3", "2", "0"]],
    ["删除这个结点", ["3", "0"]],
  ];
  for (const [caption, list] of steps) {
    await button(page, "下一步").tap();
    await expect(page.locator(".player-caption")).toContainText(caption);
    await expect(exponents).toHaveText(list);
  }
  await choose(page, "栏目", "结果");
  await choose(page, "栏目", "链表");
  await expect(page.locator(".player-caption")).toContainText("删除这个结点");
  await expect(page).toHaveURL(/step=5/);
  await page.reload();
  await expect(page.locator(".player-caption")).toContainText("删除这个结点");
  await choose(page, "操作", "插入建 A");
  await expect(exponents).toHaveCount(0);
  await button(page, "跳到结尾").tap();
  await expect(exponents).toHaveText(["2", "0"]);
});

test("a long list ends on the start of the true sum, and says so", async ({ page }) => {
  await enter(page, Array.from({ length: 18 }, (_, k) => `x^${k}`).join("+"), "-x^2-x-1");
  await choose(page, "栏目", "链表");
  await expect(page.getByText("只演示指数不低于 2 的项")).toBeVisible();
  await button(page, "跳到结尾").tap();
  const exponents = page.getByRole("list", { name: "链表 A" }).locator(".polynomial-exponent");
  await expect(exponents).toHaveText(Array.from({ length: 15 }, (_, k) => `${17 - k}`));
});

test("test files come with answers, and pasted output is compared", async ({ page }) => {
  await enter(page, "x + 1", "x - 1");
  await expect(result(page, "A+B")).toHaveText("2x");
  await choose(page, "栏目", "对拍");
  const output = page.getByRole("textbox", { name: "你的程序的输出" });
  await output.fill("A = 1.00x + 1.00\nB = 1.00x - 1.00\nA+B = 2.00x + 0.00\nA-B = 2.00");
  await expect(page.getByText("第一处不同在第 3 行第 13 列")).toBeVisible();
  await pick(page, "题目格式", "PTA 一元多项式的乘法与加法运算");
  await output.fill("1 2 -1 0\n2 1");
  await expect(page.getByText("完全一致")).toBeVisible();
  const pack = unzip(await saved(page, "测试包（含边界情况）"));
  expect(pack).toMatchObject({ "2.in": "0\n0\n", "2.out": "0 0\n0 0\n" });
  for (const [name, text] of Object.entries(pack)) {
    if (name.endsWith(".in")) expect(text).not.toMatch(/\.|\d{5}/);
  }
  expect(unzip(await saved(page, "当前输入和答案"))["1.out"]).toBe("1 2 -1 0\n2 1\n");
  await pick(page, "你的程序读入的是", "2.in · both-zero");
  await expect(page.locator(".lab-difference mark")).toHaveText(["0", "1"]);
});

test("PAT's input is one tap from being read, and its ties round either way", async ({ page }) => {
  await enter(page, "1 1 0.5", "1 2 0.5");
  await button(page, "按“PAT A1009”读").tap();
  await expect(page.locator(".lab-listing pre")).toHaveText("1 3 0.2\n");
  await choose(page, "栏目", "对拍");
  await page.getByRole("textbox", { name: "你的程序的输出" }).fill("1 3 0.3");
  await expect(page.getByText("完全一致")).toBeVisible();
  await expect(field(page, "B")).toHaveValue("1 2 0.5");
});

test("a format says how to read the pairs, and never rewrites them", async ({ page }) => {
  await enter(page, "2 2 3 1 5", "2 2 -3 0 4");
  await button(page, "系数在前").tap();
  await expect(result(page, "A")).toHaveText("x^5 + 2x^3");
  for (const format of ["PAT B1010", "PAT A1009", "PAT A1002"]) await pick(page, "题目格式", format);
  await expect(page.locator(".lab-listing pre")).toHaveText("2 1 5.0 0 4.0\n");
  await expect(field(page, "A")).toHaveValue("2 2 3 1 5");
  await expect(field(page, "B")).toHaveValue("2 2 -3 0 4");
});

test("a download that would lack its answer says why, and a test opens in the list view", async ({
  page,
}) => {
  await enter(page, "x^9223372036854775807", "x");
  await choose(page, "栏目", "对拍");
  await pick(page, "题目格式", "PTA 一元多项式的乘法与加法运算");
  const reasons = page.getByText("没有答案可给：指数超出了 64 位整数的范围");
  await expect(reasons).toHaveCount(2);
  await button(page, "当前输入和答案").tap();
  await expect(reasons).toHaveCount(3);
  await pick(page, "你的程序读入的是", "4.in · constants");
  await page.getByRole("link", { name: "打开这个用例" }).tap();
  await expect(button(page, "链表")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("textbox", { name: "多项式 A" })).toHaveValue("7");
});
