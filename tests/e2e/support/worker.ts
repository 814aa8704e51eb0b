// Listens to the jobs that the page gives its worker, and gives them again to either build of it.

import type { Page } from "@playwright/test";
import { button, enterLobby } from "./table";

export type Build = "worker" | "worker-simd";

interface Request {
  id: number;
  job: string;
}

export interface Answer {
  output: unknown;
  milliseconds: number;
}

declare global {
  var overheard: { request: Request; answer?: Answer }[];
}

/** From the next load on, the page notes every job and its answer. */
export async function overhear(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.overheard = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request: Request) {
      const note: (typeof overheard)[number] = { request };
      const start = performance.now();
      overheard.push(note);
      const done = new AbortController();
      const listen = ({ data }: MessageEvent) => {
        if (data.Done?.[0] !== request.id) return;
        note.answer = { output: data.Done[1], milliseconds: performance.now() - start };
        done.abort();
      };
      this.addEventListener("message", listen, done);
      post.call(this, request);
    };
  });
}

/** Waits for the answer to the latest job of a kind. */
export async function answerTo(page: Page, kind: string): Promise<Answer> {
  const latest = (kind: string) => overheard.findLast(({ request }) => request.job.endsWith(kind))?.answer;
  return (
    await page.waitForFunction(latest, kind, { polling: 50, timeout: 120_000 })
  ).jsonValue() as Promise<Answer>;
}

/** Overhears whole games on 托管 at the level of that name, without the pauses between moves. */
export async function overhearGames(page: Page, level: string, games: number, mode = "经典"): Promise<void> {
  await overhear(page);
  await page.addInitScript(
    "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms < 3000 ? ms / 100 : ms); }",
  );
  await enterLobby(page);
  for (const name of [level, mode]) await button(page, name).tap();
  await button(page, "开始游戏").tap();
  for (let game = 1; game <= games; game++) {
    await button(page, "托管").tap();
    await button(page, "再来一局").waitFor({ timeout: 150_000 });
    if (game < games) await button(page, "再来一局").tap();
  }
}

/** Gives a new worker the first `most` of the decisions that were overheard. Its clock stands still, so none is cut short. */
export async function rethink(
  page: Page,
  build: Build,
  most = Number.POSITIVE_INFINITY,
): Promise<{ answers: Answer[]; megabytes: number }> {
  const started = page.waitForEvent("worker");
  const channel = await page.evaluateHandle(async (build) => {
    const worker = new Worker(`${document.documentElement.dataset.build}/${build}_loader.js`);
    await new Promise((ready) => worker.addEventListener("message", ready));
    return worker;
  }, build);
  const worker = await started;
  await worker.evaluate("performance.now = Date.now = () => 0");
  const answers = await channel.evaluate(async (worker, most) => {
    const ask = (request: Request) =>
      new Promise<Answer>((resolve) => {
        const start = performance.now();
        worker.onmessage = ({ data }) =>
          data.Done && resolve({ output: data.Done[1], milliseconds: performance.now() - start });
        worker.postMessage(request);
      });
    const requests = overheard.map(({ request }) => request);
    const answers: Answer[] = [];
    for (const request of requests.filter(({ job }) => /::(LoadWeights|Think)$/.test(job))) {
      const answer = await ask(request);
      if (request.job.endsWith("Think")) answers.push(answer);
      if (answers.length === most) break;
    }
    overheard.length = requests.length;
    return answers;
  }, most);
  const megabytes = await workerMegabytes(page, worker);
  await channel.evaluate((worker) => worker.terminate());
  return { answers, megabytes };
}

/** A worker's WebAssembly memory, which never shrinks. */
export async function workerMegabytes(page: Page, worker = page.workers()[0]): Promise<number> {
  const bytes = await worker?.evaluate<number>("wasm_bindgen.initSync().memory.buffer.byteLength");
  return (bytes ?? Number.NaN) / 1e6;
}
