// <paizhuo-judge lab format lang source>: a student's source, and its verdict.
//
// It is a script of its own, so that only those who open 对拍 download it. src/ui/labs/frame/check/judge.rs places it,
// and stores the source at each `input` event of its text field.

/** @import { Language } from "../../../sandbox/protocol" */
/** @import { Outcome, Progress } from "./judging.js" */
/** @import { Variant } from "./outcome.js" */
/** @typedef {{ text?: string, language?: Language, answersOnly: boolean, format?: string, variant?: Variant, outcome?: Outcome, isStale?: boolean, running?: AbortController, panel?: Panel }} State */

import { button, fill, h } from "./dom.js";
import { isTooLong, judge, readSource, troubled } from "./judging.js";
import { view } from "./outcome.js";
import { hasKeptAny, removeAll } from "./toolchain.js";
import { LANGUAGES, wordsIn } from "./words.js";

/** @type {Record<string, Language | undefined>} */
const EXTENSIONS = { c: "C", cpp: "Cpp", cc: "Cpp", cxx: "Cpp", py: "Python" };

/** Each lab's choices, run and outcome, so that the way back from another view finds them. @type {Map<string, State>} */
const states = new Map();

class Panel extends HTMLElement {
  static observedAttributes = ["lang", "format"];
  /** @type {State} */
  #state = { answersOnly: false };
  /** The text that was last judged. Its download may go on without asking again. */
  #judged = "";
  #field = h("textarea", {
    id: "judge-source",
    rows: "8",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  #picker = h("input", { type: "file", hidden: "" });
  #choices = h("div", { class: "stack" });
  #start = button("button button-primary", () => (this.#state.running ? this.#stop() : this.#judge(false)));
  #progress = h("div", { class: "judge-progress" });
  #result = h("div", { class: "stack judge-result", role: "status" });
  #removal = button("button button-quiet judge-removal", () => removeAll().then(() => this.#drawResult()));

  get #words() {
    return wordsIn(this.lang);
  }

  connectedCallback() {
    const lab = this.getAttribute("lab") ?? "";
    this.#state = states.get(lab) ?? this.#state;
    this.#state.panel = this;
    states.set(lab, this.#state);
    this.#field.value = this.#state.text ?? this.getAttribute("source") ?? "";
    this.#field.oninput = () => {
      this.#state.text = this.#field.value;
      if (isTooLong(this.#field.value)) this.#show(troubled("tooLong"));
      else this.#outdate();
    };
    // Another program may be in another language.
    this.#field.onpaste = () => {
      const { selectionStart, selectionEnd, value } = this.#field;
      if (selectionEnd - selectionStart < value.length) return;
      this.#state.language = undefined;
      this.#drawChoices();
    };
    this.#picker.onchange = () => this.#open();
    this.#draw();
  }

  attributeChangedCallback() {
    if (this.firstChild) this.#draw();
  }

  #draw() {
    const format = this.getAttribute("format") ?? "";
    if (format !== this.#state.format) {
      this.#stop();
      Object.assign(this.#state, { format, variant: undefined, outcome: undefined });
    }
    const words = this.#words;
    this.#field.placeholder = words.placeholder;
    this.#removal.textContent = words.remove;
    const label = h("label", { for: this.#field.id }, words.source);
    const field = h(
      "div",
      { class: "field" },
      label,
      this.#field,
      h("div", { class: "field-note" }, words.note),
    );
    fill(this, field, this.#choices, this.#start, this.#progress, this.#result, this.#removal, this.#picker);
    this.#drawChoices();
    this.#drawResult();
  }

  #drawChoices() {
    const [words, state] = [this.#words, this.#state];
    const options = [["", words.guessed], ...Object.entries(LANGUAGES).filter(([name]) => name !== "Java")];
    const select = h(
      "select",
      { class: "input", "aria-label": words.language },
      ...options.map(([value, name]) => h("option", { value }, name)),
    );
    select.value = state.language ?? "";
    select.onchange = () => {
      state.language = /** @type {Language} */ (select.value) || undefined;
    };
    const flip = () => {
      state.answersOnly = !state.answersOnly;
      toggle.setAttribute("aria-checked", String(state.answersOnly));
      this.#outdate();
    };
    const toggle = button(
      "labelled switch",
      flip,
      h("span", {}, words.answersOnly),
      h("span", { class: "switch-track" }),
    );
    toggle.setAttribute("role", "switch");
    toggle.setAttribute("aria-checked", String(state.answersOnly));
    const open = button("button", () => this.#picker.click(), words.open);
    fill(this.#choices, h("div", { class: "judge-row" }, select, open), toggle);
  }

  #drawResult() {
    const { outcome, variant } = this.#state;
    const actions = {
      download: () => this.#judge(true),
      judgeAs: (/** @type {Variant} */ other) =>
        this.#judge(false, other.format ? other : { ...variant, ...other }),
      showLine: (/** @type {number} */ line) => this.#showLine(line),
    };
    this.#start.textContent = this.#state.running ? this.#words.stop : this.#words.judge;
    this.#start.classList.toggle("button-primary", !this.#state.running);
    const isStale = Boolean(this.#state.isStale) && (outcome?.is === "report" || outcome?.is === "unbuilt");
    const notice = isStale && h("p", { class: "muted" }, this.#words.stale);
    this.#result.classList.toggle("judge-stale", isStale);
    fill(this.#result, notice, ...(outcome ? view(outcome, variant, actions, this.#words) : []));
    if (!this.#state.running) fill(this.#progress);
    this.#removal.hidden = true;
    hasKeptAny().then((has) => {
      this.#removal.hidden = !has || Boolean(this.#state.running);
    });
  }

  /** @param {Progress} progress */
  #drawProgress({ step, done = 0, total }) {
    const words = this.#words;
    const count = step === "Downloading" ? words.megabytes : String;
    const filled = h("div");
    const bar = h("div", { class: "progress", role: "progressbar", "aria-label": words.steps[step] }, filled);
    if (total) {
      filled.style.width = `${(100 * done) / total}%`;
      bar.setAttribute("aria-valuenow", String(Math.floor((100 * done) / total)));
    }
    const amount = total !== undefined && h("span", {}, `${count(done)} / ${count(total)}`);
    // A bar without a measure is animated, and would start over.
    if (total || this.#progress.textContent !== words.steps[step]) {
      fill(this.#progress, h("p", { class: "muted" }, words.steps[step], amount), bar);
    }
  }

  /** @param {Outcome | undefined} outcome */
  #show(outcome) {
    this.#state.outcome = outcome;
    this.#drawResult();
  }

  #outdate() {
    if (this.#state.isStale) return;
    this.#state.isStale = true;
    this.#drawResult();
  }

  #stop() {
    this.#state.running?.abort();
    this.#state.running = undefined;
    this.#drawResult();
  }

  /** @param {boolean} mayDownload @param {Variant} [variant] */
  async #judge(mayDownload, variant) {
    const { language, answersOnly, format = "", outcome: last } = this.#state;
    const problem = {
      lab: this.getAttribute("lab") ?? "",
      format: variant?.format ?? format,
      rules: variant?.rules,
      answersOnly,
    };
    const running = new AbortController();
    this.#state.running = running;
    Object.assign(this.#state, { variant, isStale: false });
    this.#show(undefined);
    this.#drawProgress({ step: "Starting" });
    const wasInterrupted = last?.is === "trouble" && last.trouble === "interrupted";
    const text = this.#field.value;
    const request = {
      problem,
      text,
      language,
      mayDownload: mayDownload || (wasInterrupted && text === this.#judged),
    };
    this.#judged = text;
    // The run goes on while another view is open, and reports to the panel that shows the lab by then.
    const panel = () => this.#state.panel ?? this;
    const outcome = await judge(
      request,
      running.signal,
      (progress) => running.signal.aborted || panel().#drawProgress(progress),
    );
    if (running.signal.aborted) return;
    this.#state.outcome = outcome;
    panel().#stop();
    panel().#result.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  async #open() {
    const [file] = this.#picker.files ?? [];
    if (!file) return;
    const read = await readSource(file);
    // So that picking the same file again is a change too.
    this.#picker.value = "";
    this.#stop();
    if (typeof read !== "string") return this.#show(read);
    this.#field.value = read;
    this.#field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    this.#state.language = EXTENSIONS[file.name.split(".").at(-1)?.toLowerCase() ?? ""];
    this.#drawChoices();
    this.#show(undefined);
  }

  /** @param {number} line */
  #showLine(line) {
    const lines = this.#field.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#field.focus();
    this.#field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#field.scrollTop = (this.#field.scrollHeight * (line - 3)) / lines.length;
    this.#field.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("paizhuo-judge", Panel);
