import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of the named programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** $CHROMIUM, or one on the PATH. Without either, Playwright uses its own. */
export function chromiumPath(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium", "google-chrome", "chromium-browser");
}

/** Chromium without its windows and services, which opens a page for a fraction of the work. */
export function lightChromiumPath(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? chromiumPath();
}

export function launching(executablePath: string | undefined) {
  return { launchOptions: { executablePath, args: ["--disable-quic"] } };
}
