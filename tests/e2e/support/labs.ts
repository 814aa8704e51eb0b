// What the tests of both labs share.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Chooses one option of a named group. */
export function choose(page: Page, group: string, option: string): Promise<void> {
  return button(page.getByRole("group", { name: group, exact: true }), option).tap();
}

/** Chooses one option of a named list. */
export async function pick(page: Page, list: string, label: string): Promise<void> {
  await page.getByRole("combobox", { name: list, exact: true }).selectOption({ label });
}

export async function generate(page: Page, shape: string, size: string): Promise<void> {
  await button(page, "生成").tap();
  await choose(page, "形状", shape);
  await choose(page, "常用规模", size);
  await button(page.getByRole("dialog"), "生成").tap();
}

export async function openFile(page: Page, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "文件").tap()]);
  await chooser.setFiles({ name: "input.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The file that a button saves. */
export async function saved(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).tap()]);
  return readFile(await download.path());
}

/** The texts in a zip archive that is not compressed, by name. */
export function unzip(archive: Buffer): Record<string, string> {
  const files: Record<string, string> = {};
  for (let at = 0; archive.readUInt32LE(at) === 0x04034b50; ) {
    const nameEnd = at + 30 + archive.readUInt16LE(at + 26);
    const start = nameEnd + archive.readUInt16LE(at + 28);
    const end = start + archive.readUInt32LE(at + 18);
    files[archive.toString("utf8", at + 30, nameEnd)] = archive.toString("utf8", start, end);
    at = end;
  }
  return files;
}
