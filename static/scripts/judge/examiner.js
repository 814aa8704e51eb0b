// The jobs of src/worker/judge.rs, in the messages of src/worker/wire.rs.

/** @import { Attempt, Language, Run } from "../../../sandbox/protocol" */
/** @typedef {{ start: string, is_whole: boolean }} Shown */
/** @typedef {{ line?: number, message: string }} Diagnostic */
/** @typedef {{ lab: string, format: string, rules?: string, answersOnly: boolean }} Problem */
/**
 * @typedef {{ step: "Run", input: string, patience: number } | { step: "Testing", done: number, total: number }
 *   | { step: "Shrinking" | "SeekingTheCause" }} Step
 */
/**
 * @typedef {object} Finding
 * @property {"WrongLayout" | "WrongExit" | "WrongAnswer" | "Crash" | "Timeout" | "Flood" | "OutOfMemory"} verdict
 * @property {number} test
 * @property {boolean} isShrunk
 * @property {Shown} input
 * @property {Shown} expected
 * @property {Shown} output
 * @property {string} errors
 * @property {[line: number, column: number]} [difference]
 * @property {[chinese: string, english: string]} [cause]
 * @property {[page: string, query: [string, string][]]} [link]
 */
/**
 * @typedef {object} Report
 * @property {number} total
 * @property {number} slowest
 * @property {number} timeLimit
 * @property {Finding} [failure]
 * @property {Finding[]} remarks
 * @property {[name: string, title: string]} [fits]
 * @property {string} [rules]
 */

export class Examiner {
  #worker = new Worker(new URL("../../worker-judge_loader.js", import.meta.url));
  /** @type {Map<number, { resolve: (output: never) => void, onProgress?: (step: Step) => void }>} */
  #pending = new Map();
  #lastId = 0;
  /** @type {Promise<void>} */
  #ready;
  /** @type {(reason: unknown) => void} */
  #fail = () => {};
  /** @type {Promise<never>} */
  #failure = new Promise((_, reject) => {
    this.#fail = reject;
  });

  /** @param {AbortSignal} signal Ends the worker. */
  constructor(signal) {
    this.#failure.catch(() => this.#worker.terminate());
    signal.addEventListener("abort", () => this.#fail(signal.reason));
    this.#worker.onerror = () => this.#fail(new Error("The judge's worker failed"));
    this.#ready = new Promise((resolve) => {
      this.#worker.onmessage = ({ data }) => {
        if (data === "Ready") resolve();
        else if (data.Progress) this.#pending.get(data.Progress[0])?.onProgress?.(data.Progress[1]);
        else if (data.Done) this.#pending.get(data.Done[0])?.resolve(/** @type {never} */ (data.Done[1]));
        else this.#fail(new Error("The judge's worker panicked"));
      };
    });
  }

  /** @template Output @param {string} job @param {unknown} body @param {(step: Step) => void} [onProgress] @returns {Promise<Output>} */
  #run(job, body, onProgress) {
    const id = ++this.#lastId;
    const output = new Promise((resolve) => this.#pending.set(id, { resolve, onProgress }));
    this.#ready.then(() => this.#worker.postMessage({ id, job: `paizhuo::worker::${job}`, body }));
    return Promise.race([output, this.#failure]).finally(() => this.#pending.delete(id));
  }

  /** @param {File} file @returns {Promise<string | undefined>} */
  read(file) {
    return this.#run("files::ReadText", file);
  }

  /** @param {string} text @param {Language} [language] @returns {Promise<Attempt[]>} */
  plan(text, language) {
    return this.#run("judge::Plan", { text, language });
  }

  /** @param {[string, string][]} logs @returns {Promise<[Shown, Diagnostic[]]>} */
  explain(logs) {
    return this.#run("judge::Explain", { logs });
  }

  /**
   * @param {Problem & { text: string, language: Language }} request
   * @param {(input: string, patience: number) => Promise<Run>} run
   * @param {(step: Exclude<Step, { step: "Run" }>) => void} onStep
   * @returns {Promise<Report>}
   */
  examine(request, run, onStep) {
    return this.#run("judge::Examine", request, (step) => {
      if (step.step !== "Run") return onStep(step);
      run(step.input, step.patience)
        .then((ran) => this.#run("judge::Ran", ran))
        .catch(this.#fail);
    });
  }
}
