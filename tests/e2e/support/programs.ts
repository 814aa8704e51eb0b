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
