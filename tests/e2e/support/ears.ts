// Listens to a page: the clips that it decodes, the notes that it starts, and its vibrations.

import type { Page } from "@playwright/test";
import type { Site } from "./site";

interface Heard {
  contexts: AudioContext[];
  /** Each decoded clip, in Base64. */
  clips: string[];
  notes: number;
  vibrations: number[][];
}

declare const heard: Heard;

function eavesdrop(): void {
  const heard: Heard = { contexts: [], clips: [], notes: 0, vibrations: [] };
  class Tapped extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }

    override async decodeAudioData(bytes: ArrayBuffer): Promise<AudioBuffer> {
      const clip = btoa(String.fromCharCode(...new Uint8Array(bytes)));
      const sound = await super.decodeAudioData(bytes);
      heard.clips.push(clip);
      return sound;
    }

    override createOscillator(): OscillatorNode {
      heard.notes++;
      return super.createOscillator();
    }
  }
  Object.assign(window, { heard, AudioContext: Tapped });
  Object.assign(navigator, { vibrate: (pattern: number[]) => heard.vibrations.push(pattern) > 0 });
}

/** Every clip of the site by its bytes, named like `zh-fox pass`. */
function clipNames(site: Site): Map<string, string> {
  const names = new Map<string, string>();
  for (const [path, pack] of site.files) {
    const voice = /\/sound\/(.*)\.clips$/.exec(path)?.[1];
    if (!voice) continue;
    let start = pack.indexOf("\n") + 1;
    const index: [string, number][] = JSON.parse(`${pack.subarray(0, start)}`);
    for (const [name, size] of index) {
      names.set(pack.toString("base64", start, start + size), `${voice} ${name}`);
      start += size;
    }
  }
  return names;
}

/** Call it before the page loads. What was heard is counted from the latest load. */
export async function listen(page: Page, site: Site) {
  await page.addInitScript(eavesdrop);
  const names = clipNames(site);
  return {
    clips: async () => (await page.evaluate(() => heard.clips)).map((clip) => names.get(clip)),
    notes: () => page.evaluate(() => heard.notes),
    vibrations: () => page.evaluate(() => heard.vibrations),
    /** The state of each audio context that the page has made. */
    speakers: () => page.evaluate(() => heard.contexts.map(({ state }) => state)),
    /** As a phone call does on iOS: the context stops, and no longer resumes. */
    interrupt: () =>
      page.evaluate(async () => {
        for (const context of heard.contexts) {
          await context.suspend();
          context.resume = () => new Promise(() => {});
        }
      }),
  };
}

/** Waits until `count` voices have been downloaded. */
export async function voicesLoaded(page: Page, count = 3): Promise<void> {
  await page.waitForFunction(
    (count) =>
      performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".clips")).length >= count,
    count,
  );
}
