// What every browser test and benchmark imports.

import { type BrowserContext, test as base, expect } from "@playwright/test";
import { Site } from "./site";

export { SIZES, shoot } from "./screens";
export { expect };

interface Fixtures {
  /** The server. `page.goto("#/judge")` opens a page on it. */
  site: Site;
  /** Fails the test at any 404, console error, policy violation, socket or request to another origin. */
  guard: { watch: (context: BrowserContext) => void; tolerated: RegExp[] };
  /** Lets through the problems that match. */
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

  guard: [
    async ({ context, site }, use) => {
      const problems: string[] = [];
      const tolerated: RegExp[] = [];
      const { port } = new URL(site.url);
      const watch = (context: BrowserContext) => {
        context.on("console", (message) => {
          if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
        });
        context.on("weberror", (error) => problems.push(String(error.error())));
        context.on("request", (request) => {
          const url = new URL(request.url());
          if (url.host && url.port !== port) problems.push(`another origin: ${url}`);
        });
        context.on("page", (page) =>
          page.on("websocket", (socket) => problems.push(`a socket: ${socket.url()}`)),
        );
      };
      watch(context);
      await use({ watch, tolerated });
      problems.push(...site.missing.map((path) => `404: ${path}`));
      expect(problems.filter((problem) => !tolerated.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],

  tolerate: ({ guard }, use) => use((problem) => guard.tolerated.push(problem)),
});
