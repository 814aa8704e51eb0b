// The page's side of sandbox.html: building a program there, running it, and ending it.

/** @import { Attempt, Preparation, Prepared, Run } from "../../../sandbox/protocol" */

/** How long a compiler may take to start and to build, on a slow phone. */
const PREPARING_SECONDS = 120;

/** One worker in a frame of its own. Removing the frame ends it, whatever it is doing. */
class Sandbox {
  #frame = document.createElement("iframe");
  #requests = new MessageChannel();
  #failures = new MessageChannel();
  #signal;

  /** @param {string} script @param {Record<string, Blob>} files @param {AbortSignal} signal */
  constructor(script, files, signal) {
    signal.throwIfAborted();
    this.#signal = signal;
    signal.addEventListener("abort", () => this.end());
    this.#frame.className = "judge-sandbox";
    this.#frame.inert = true;
    this.#frame.src = new URL("../../sandbox.html", import.meta.url).href;
    this.#frame.onload = async () => {
      const ports = [this.#requests.port2, this.#failures.port2];
      const unpacked = files[script].stream().pipeThrough(new DecompressionStream("gzip"));
      const message = { script: await new Response(unpacked).text(), files };
      const inner = this.#frame.contentWindow?.[0];
      if (inner) inner.postMessage(message, "*", ports);
      else this.#failures.port2.postMessage("failed");
    };
    document.body.append(this.#frame);
  }

  /**
   * The reply, or nothing if it takes longer than `seconds`.
   * @template Reply @param {Preparation | string} request @param {number} seconds @returns {Promise<Reply | undefined>}
   */
  ask(request, seconds) {
    const settled = new AbortController();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, seconds * 1000);
      settled.signal.onabort = () => clearTimeout(timer);
      this.#signal.throwIfAborted();
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason), { signal: settled.signal });
      this.#requests.port1.onmessage = ({ data }) => resolve(data);
      this.#failures.port1.onmessage = () => reject(new Error("The sandbox's worker failed"));
      this.#requests.port1.postMessage(request);
    }).finally(() => settled.abort());
  }

  /** @param {Preparation} preparation @returns {Promise<Prepared>} */
  async prepare(preparation) {
    const prepared = await this.ask(preparation, PREPARING_SECONDS);
    if (!prepared) throw new Error("The sandbox's worker is silent");
    return /** @type {Prepared} */ (prepared);
  }

  end() {
    this.#frame.remove();
  }
}

/** A program that has been built. All of its workers end with the signal. */
export class Program {
  /** @type {Sandbox | undefined} */
  #runner;

  /** @param {Preparation} preparation @param {Record<string, Blob>} files @param {AbortSignal} signal */
  constructor(preparation, files, signal) {
    this.preparation = preparation;
    this.files = files;
    this.signal = signal;
  }

  /**
   * The program of the first attempt that builds, or else each attempt's file name and log.
   * @param {Attempt[]} attempts @param {Record<string, Blob>} files @param {AbortSignal} signal
   * @returns {Promise<Program | [string, string][]>}
   */
  static async build(attempts, files, signal) {
    if (attempts[0].language === "Python") {
      const program = new Program({ attempt: attempts[0] }, files, signal);
      const { log } = await program.#start();
      return log === undefined ? program : [[attempts[0].name, log]];
    }
    const compiler = new Sandbox("clang.js", files, signal);
    /** @type {[string, string][]} */
    const logs = [];
    try {
      for (const attempt of attempts) {
        const { binary, log = "" } = await compiler.prepare({ attempt });
        if (binary) return new Program({ attempt, binary }, { "wasi.js": files["wasi.js"] }, signal);
        logs.push([attempt.name, log]);
      }
      return logs;
    } finally {
      compiler.end();
    }
  }

  #start() {
    this.#runner = new Sandbox(this.preparation.binary ? "wasi.js" : "python.js", this.files, this.signal);
    return this.#runner.prepare(this.preparation);
  }

  /** @param {string} input @param {number} patience In seconds. @returns {Promise<Run>} */
  async run(input, patience) {
    if (!this.#runner) await this.#start();
    /** @type {Run | undefined} */
    const run = await this.#runner?.ask(input, patience);
    if (!run || run.isSpent) {
      this.#runner?.end();
      this.#runner = undefined;
    }
    return run ?? { end: "Stopped", output: new Uint8Array(), errors: new Uint8Array(), seconds: patience };
  }
}
