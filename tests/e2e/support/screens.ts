import type { Page } from "@playwright/test";

export const SIZES = {
  portrait: { width: 360, height: 640 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1280, height: 800 },
};

const PHOTOGRAPHED = [SIZES.portrait, { width: 800, height: 300 }, SIZES.desktop];

/** Changes preferences as another tab would, so that the page keeps its state. */
export function prefer(page: Page, changes: object): Promise<void> {
  return page.evaluate((changes) => {
    const key = "paizhuo.preferences";
    const { version = 1, data = {} } = JSON.parse(localStorage.getItem(key) ?? "{}");
    localStorage.setItem(key, JSON.stringify({ version, data: { ...data, ...changes } }));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, changes);
}

export function speak(page: Page, language: "zh-CN" | "en"): Promise<void> {
  return prefer(page, { language });
}

/** Saves the page as it is now, at three sizes in both languages, in the one picture `target/shots/<name>.png`. */
export async function shoot(page: Page, name: string, { fullPage = false } = {}): Promise<void> {
  const before = page.viewportSize() ?? SIZES.portrait;
  const pictures: string[] = [];
  for (const size of PHOTOGRAPHED) {
    await page.setViewportSize(size);
    for (const language of ["en", "zh-CN"] as const) {
      await speak(page, language);
      await page.waitForTimeout(200);
      const picture = await page.screenshot({ fullPage, animations: "disabled" });
      const width = Math.min(size.width, 800);
      pictures.push(`<img width="${width}" src="data:image/png;base64,${picture.toString("base64")}">`);
    }
  }
  await page.setViewportSize(before);

  const [portraitEn, portrait, landscapeEn, landscape, desktopEn, desktop] = pictures;
  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: 1610, height: 100 });
  await sheet.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap;gap:10px;align-items:start;background:#888">
    ${portrait}${portraitEn}<div style="display:grid;gap:10px">${landscape}${landscapeEn}</div>${desktop}${desktopEn}`);
  await sheet.screenshot({ path: `target/shots/${name}.png`, fullPage: true });
  await sheet.close();
}
