// What every browser test and benchmark imports.

import { test as base, expect } from "@playwright/test";
import { Site } from "./site";

export { SIZES, shoot } from "./screens";
export { expect };

interface Fixtures {
  /** The server. `page.goto("#/judge")` opens a page on it. */
  site: Site;
  /** Any 404, console error, policy violation or request to another origin fails the test, unless it matches. */
  tolerate: (problem: RegExp) => void;
  /** Whether the site may install its service worker, which downloads every file. */
  installable: boolean;
}

export const test = base.extend<Fixtures>({
  installable: [false, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  context: async ({ context, installable }, use) => {
    if (!installable) await context.addInitScript("delete Navigator.prototype.serviceWorker");
    await use(context);
  },

  tolerate: [
    async ({ context, site }, use) => {
      const problems: string[] = [];
      const tolerated: RegExp[] = [];
      const { port } = new URL(site.url);
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (error) => problems.push(String(error.error())));
      context.on("request", (request) => {
        const url = new URL(request.url());
        if (url.host && url.port !== port) problems.push(`another origin: ${url}`);
      });
      await use((problem) => tolerated.push(problem));
      problems.push(...site.missing.map((path) => `404: ${path}`));
      expect(problems.filter((problem) => !tolerated.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});
