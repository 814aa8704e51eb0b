import { createHash } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { open } from "./pages";
import type { Site } from "./site";

export const NEXT_BUILD = "build-next";

/** Visits the home page and waits until the site is kept for offline use. */
export async function install(page: Page): Promise<void> {
  await open(page);
  await expect(page.getByText("已可离线使用")).toBeVisible({ timeout: 60_000 });
}

/** Replaces the served site by a later release, which differs in its folder and its stylesheet. */
export function publishNext(site: Site): void {
  const [folder = ""] = site.path("styles.css").split("/");
  const digest = (content: Buffer | string) => createHash("sha256").update(content).digest("hex");
  site.edit("styles.css", (styles) => {
    const next = `${styles}\n/* next */`;
    site.edit("service-worker.js", (script) => `${script}`.replace(digest(styles), digest(next)));
    return next;
  });
  for (const name of ["index.html", "service-worker.js"]) {
    site.edit(name, (content) => `${content}`.replaceAll(folder, NEXT_BUILD));
  }
  for (const [path, content] of [...site.files]) {
    site.files.delete(path);
    site.files.set(path.replace(folder, NEXT_BUILD), content);
  }
}

/** Brings the page to the front, which makes it look for an update, and says how the download ended. */
export function lookForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise<string>((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => resolve(worker.state));
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
  });
}
