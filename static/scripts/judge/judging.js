// One tap on 评测, from the source to its outcome.

/** @import { Language } from "../../../sandbox/protocol" */
/** @import { Diagnostic, Problem, Report, Shown } from "./examiner.js" */

import { Examiner } from "./examiner.js";
import { Program } from "./sandbox.js";
import { Toolchain } from "./toolchain.js";

/** As in src/core/check/source.rs. */
export const MAX_KILOBYTES = 64;

/** @typedef {"empty" | "tooLong" | "unreadable" | "java" | "noCompilers" | "oldBrowser" | "notLoaded" | "interrupted" | "failed"} Trouble */
/**
 * @typedef {{ is: "trouble", trouble: Trouble }
 *   | { is: "offer", name: "clang" | "python", bytes: number, lacksRoom: boolean, lacksMemory: boolean }
 *   | { is: "unbuilt", text: string, log: Shown, errors: Diagnostic[] }
 *   | { is: "report", report: Report, language: Language }} Outcome
 */
/** @typedef {{ step: "Starting" | "Downloading" | "Building" | "Testing" | "Shrinking" | "SeekingTheCause", done?: number, total?: number }} Progress */

/** @param {Trouble} trouble @returns {Outcome} */
export const troubled = (trouble) => ({ is: "trouble", trouble });

/** @param {string} text */
export const isTooLong = (text) => new Blob([text]).size > MAX_KILOBYTES * 1024;

/**
 * Nothing is downloaded unless `mayDownload`. Every worker ends with the signal.
 * @param {{ problem: Problem, text: string, language?: Language, mayDownload: boolean }} request
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Outcome>}
 */
export async function judge({ problem, text, language, mayDownload }, signal, onProgress) {
  if (!text.trim()) return troubled("empty");
  if (isTooLong(text)) return troubled("tooLong");
  if (!globalThis.DecompressionStream) return troubled("oldBrowser");
  /** What an error would mean by now. @type {Trouble} */
  let trouble = "notLoaded";
  try {
    const examiner = new Examiner(signal);
    const attempts = await examiner.plan(text, language);
    if (attempts[0].language === "Java") return troubled("java");
    const toolchain = await Toolchain.named(attempts[0].language === "Python" ? "python" : "clang");
    if (toolchain.parts.length === 0) return troubled("noCompilers");
    const bytes = await toolchain.missingBytes();
    if (bytes > 0) {
      if (!mayDownload)
        return { is: "offer", name: toolchain.name, bytes, ...(await toolchain.hindrances()) };
      trouble = "interrupted";
      await toolchain.download(signal, (done, total) => onProgress({ step: "Downloading", done, total }));
    }
    trouble = "failed";
    onProgress({ step: "Building" });
    const program = await Program.build(attempts, await toolchain.read(), signal);
    if (!(program instanceof Program)) {
      const [log, errors] = await examiner.explain(program);
      return { is: "unbuilt", text, log, errors };
    }
    const request = { ...problem, text, language: program.preparation.attempt.language };
    const report = await examiner.examine(
      request,
      (input, patience) => program.run(input, patience),
      onProgress,
    );
    return { is: "report", report, language: request.language };
  } catch (error) {
    if (!signal.aborted) console.warn(error);
    return troubled(trouble);
  }
}

/** A picked file's text, in whatever encoding. @param {File} file @returns {Promise<string | Outcome>} */
export async function readSource(file) {
  // UTF-16 takes twice the room.
  if (file.size > 2 * MAX_KILOBYTES * 1024) return troubled("tooLong");
  const done = new AbortController();
  try {
    const text = await new Examiner(done.signal).read(file);
    if (text === undefined || text.includes("\0")) return troubled("unreadable");
    return isTooLong(text) ? troubled("tooLong") : text;
  } catch {
    return troubled("notLoaded");
  } finally {
    done.abort();
  }
}
