// The page's judge, and the students' programs that the console is tested on too.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button } from "./labs";

export interface Student {
  name: string;
  file: string;
  /** The lab and the format. */
  check: string;
  edits?: Record<string, string>;
  gbk?: boolean;
  answersOnly?: boolean;
  verdict: string;
  said?: string;
  input?: string;
  line?: number;
}

export const STUDENTS: Student[] = JSON.parse(readFileSync("tests/students/cases.json", "utf8"));

export function sourceOf({ file, edits = {} }: Pick<Student, "file" | "edits">): string {
  const text = readFileSync(`tests/students/${file}`, "utf8");
  return Object.entries(edits).reduce((text, [old, edited]) => text.replaceAll(old, edited), text);
}

/** Node only decodes GBK, so its table is read backwards. */
export function inGbk(text: string): Buffer {
  const [decoder, table] = [new TextDecoder("gbk"), new Map<string, number[]>()];
  for (let code = 0xa1a1; code < 0xf7ff; code++) {
    table.set(decoder.decode(Uint8Array.of(code >> 8, code)), [code >> 8, code & 255]);
  }
  return Buffer.from([...text].flatMap((c) => (c < "\x80" ? [c.charCodeAt(0)] : (table.get(c) ?? []))));
}

/** Opens a lab's judge in English, in one of its formats. */
export async function openJudge(page: Page, check: string): Promise<void> {
  const [lab, format] = check.split(" ");
  const folded = { fishing: "fishing?view=learn", judge: "judge" }[lab];
  await page.goto("about:blank");
  await page.goto(`#/${folded ?? `${lab === "poly" ? "polynomial" : lab}?tab=check`}`);
  if (folded) await button(page, "Check your own program").tap();
  const title = { oj2945: "OpenJudge 2945", "pta-l2018": "PTA L2-018", huawei088: "华为 OJ 088" }[format];
  if (title) await page.getByRole("combobox", { name: "Format", exact: true }).selectOption({ label: title });
  await expect(page.locator("paizhuo-judge")).toHaveAttribute("format", format);
}

export const source = (page: Page) => page.getByRole("textbox", { name: "Your source" });
export const outcome = (page: Page) => page.locator("paizhuo-judge").getByRole("status");

/** Judges the source, accepts any download, and waits for the outcome. */
export async function judge(page: Page) {
  await button(page, "Judge it").tap();
  const [offer, ended] = [button(page, "Download and judge"), outcome(page).locator(".notice")];
  await expect(ended).toBeVisible({ timeout: 150_000 });
  if (await offer.isVisible()) {
    await offer.tap();
    await expect(ended).toBeVisible({ timeout: 150_000 });
  }
  return outcome(page);
}
