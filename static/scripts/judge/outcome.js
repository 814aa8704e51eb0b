// An outcome on the page: a verdict and its case, compile errors, an offer to download, or why there is none.

/** @import { Finding, Report, Shown } from "./examiner.js" */
/** @import { Outcome } from "./judging.js" */
/** @import { Words } from "./words.js" */
/** @typedef {{ format?: string, rules?: string, title: [name: string, title: string] | undefined }} Variant */
/** @typedef {{ download: () => void, judgeAs: (variant: Variant) => void, showLine: (line: number) => void }} Actions */

import { button, h } from "./dom.js";
import { LANGUAGES } from "./words.js";

/** More errors mostly follow from the first. */
const MOST_ERRORS = 5;

/** @param {Outcome} outcome @param {Variant | undefined} variant @param {Actions} actions @param {Words} words */
export function view(outcome, variant, actions, words) {
  switch (outcome.is) {
    case "trouble":
      return [h("p", { class: "notice notice-error" }, words.troubles[outcome.trouble])];
    case "offer":
      return [
        h(
          "div",
          { class: "notice stack" },
          h(
            "p",
            {},
            words.offer(outcome.name, outcome.bytes),
            outcome.lacksRoom ? words.lacksRoom : words.kept,
          ),
          outcome.lacksMemory && h("p", {}, h("strong", {}, words.lacksMemory)),
          button("button button-secondary", actions.download, words.download),
        ),
      ];
    case "unbuilt":
      return unbuilt(outcome, actions, words);
    case "report":
      return [
        verdict(outcome.report, LANGUAGES[outcome.language], variant, words),
        suggestion(outcome.report, actions, words),
        ...(outcome.report.failure ? sheet(outcome.report.failure, words) : []),
      ];
  }
}

/** @param {Extract<Outcome, { is: "unbuilt" }>} outcome @param {Actions} actions @param {Words} words */
function unbuilt({ text, log, errors }, actions, words) {
  const lines = text.split("\n");
  // Clang and Python both name such a character by its code point.
  const explained = (/** @type {string} */ message) => {
    const code = /U\+(FF[0-5][0-9A-F]|30[01][0-9A-F]|201[89CD])\b/.exec(message)?.[1];
    return code ? words.wideMark(String.fromCodePoint(Number.parseInt(code, 16))) : message;
  };
  const rows = errors
    .slice(0, MOST_ERRORS)
    .map(({ line, message }) =>
      line === undefined
        ? h("p", { class: "field-place" }, message)
        : button(
            "field-place",
            () => actions.showLine(line),
            h("strong", {}, words.line(line)),
            h("span", {}, explained(message)),
            h("code", {}, lines[line - 1]?.trim()),
          ),
    );
  const whole = h("details", {}, h("summary", { class: "muted" }, words.log), listing("", log, words));
  whole.open = rows.length === 0;
  return [
    h("div", { class: "notice notice-error judge-finding" }, h("h3", {}, words.unbuilt)),
    h("div", { class: "judge-errors" }, ...rows),
    whole,
  ];
}

/** @param {Variant["title"]} title @param {Words} words */
const named = (title, words) => (title ? words.title(...title) : words.ownRules);

/** @param {Report} report @param {string} language @param {Variant | undefined} variant @param {Words} words */
function verdict({ total, slowest, timeLimit, failure, remarks, fits }, language, variant, words) {
  const hasAnswers = failure?.verdict === "WrongLayout" || failure?.verdict === "WrongExit";
  const summary = failure
    ? [
        hasAnswers ? words.allAnswers(total) : words.failed(failure.test, total),
        failure.verdict === "Timeout" && words.limit(timeLimit),
        failure.difference && words.differs(failure.difference),
      ]
    : [words.passed(total, slowest)];
  return h(
    "div",
    { class: `notice judge-finding ${failure ? "notice-error" : "judge-passed"}` },
    h("h3", {}, words.verdicts[failure?.verdict ?? "Right"], h("small", {}, language)),
    variant && h("p", {}, words.judgedAs(named(variant.title, words))),
    h("p", {}, ...summary),
    failure?.cause && h("p", {}, h("strong", {}, words.likely(failure.cause))),
    fits && h("p", {}, h("strong", {}, words.fits(words.title(...fits)))),
    ...remarks.map(({ verdict, cause }) => h("p", {}, words.also(words.verdicts[verdict], cause))),
  );
}

/** One tap to the format or the rules that the program was written for. @param {Report} report @param {Actions} actions @param {Words} words */
function suggestion({ fits, rules }, actions, words) {
  if (!fits && rules === undefined) return undefined;
  const variant = fits ? { format: fits[0], title: fits } : { rules, title: undefined };
  return button("button button-secondary", () => actions.judgeAs(variant), words.judgeAs(named(fits, words)));
}

/** @param {Finding} finding @param {Words} words */
function sheet({ verdict, isShrunk, input, expected, output, errors, link }, words) {
  const marked = (/** @type {Shown} */ shown) =>
    verdict === "WrongLayout" ? { ...shown, start: shown.start.replaceAll(" ", "·") } : shown;
  return [
    h(
      "div",
      { class: "lab-listings" },
      listing(isShrunk ? words.smallest : words.input, input, words),
      listing(words.expected, marked(expected), words),
      listing(words.output, marked(output), words),
    ),
    errors !== "" && listing(words.errors, { start: errors, is_whole: true }, words),
    link &&
      h("a", { class: "button", href: `#/${link[0]}?${new URLSearchParams(link[1])}` }, words.stepThrough),
  ];
}

/** @param {string} name @param {Shown} shown @param {Words} words */
function listing(name, { start, is_whole }, words) {
  return h(
    "figure",
    { class: "lab-listing" },
    name !== "" && h("figcaption", {}, name, !is_whole && h("span", { class: "muted" }, words.onlyTheStart)),
    h("pre", { tabindex: "0" }, start || h("span", { class: "muted" }, words.nothing)),
  );
}
