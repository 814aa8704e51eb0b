import type { Page } from "@playwright/test";

export const SIZES = {
  portrait: { width: 360, height: 640 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1280, height: 800 },
};

/** Saves the page as it is now, at the three sizes, in the one picture `target/shots/<name>.png`. */
export async function shoot(page: Page, name: string, { fullPage = false } = {}): Promise<void> {
  const before = page.viewportSize() ?? SIZES.portrait;
  const pictures: string[] = [];
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await page.waitForTimeout(400);
    const picture = await page.screenshot({ fullPage, animations: "disabled" });
    pictures.push(`<img src="data:image/png;base64,${picture.toString("base64")}">`);
  }
  await page.setViewportSize(before);

  const [portrait, landscape, desktop] = pictures;
  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: 1650, height: 100 });
  await sheet.setContent(`<body style="margin:0;display:flex;gap:10px;align-items:start;background:#888">
    ${portrait}<div style="display:grid;gap:10px">${landscape}${desktop}</div>`);
  await sheet.screenshot({ path: `target/shots/${name}.png`, fullPage: true });
  await sheet.close();
}
