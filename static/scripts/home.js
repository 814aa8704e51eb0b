// Shows the home page of index.html in the reader's language, without waiting for the program.

const PREFERENCES = "paizhuo.preferences";
const root = document.documentElement;
// The home page's links work before the program has come, which then asks where the visit began.
root.dataset.opened = location.hash || "#/";
const home = /** @type {HTMLElement} */ (document.getElementById("home"));
const app = /** @type {HTMLElement} */ (home.parentElement);

/** The presses from before the program started: "settings", or the tag of a language. @type {string[]} */
let unanswered = [];
/** @type {(pressed: string) => unknown} */
let answer = (pressed) => unanswered.push(pressed);

/** The program takes the header's buttons over. @param {typeof answer} programAnswer */
export function answerPresses(programAnswer) {
  answer = programAnswer;
  for (const pressed of unanswered.splice(0)) answer(pressed);
}

/** @returns {{ language?: string | null, reduced_motion?: boolean | null }} */
function storedChoices() {
  try {
    return JSON.parse(localStorage.getItem(PREFERENCES) ?? "{}").data ?? {};
  } catch {
    return {};
  }
}

function adoptChoices() {
  const { language, reduced_motion } = storedChoices();
  root.lang = String(language ?? navigator.language).startsWith("zh") ? "zh-CN" : "en";
  root.toggleAttribute(
    "data-reduced-motion",
    reduced_motion ?? matchMedia("(prefers-reduced-motion)").matches,
  );
}

function translate() {
  const english = root.lang === "en";
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (home.querySelectorAll("[data-en]"))) {
    const label = element.getAttribute("aria-label");
    element.dataset.zh ??= label ?? element.textContent;
    const words = (english ? element.dataset.en : element.dataset.zh) ?? "";
    if (label) element.setAttribute("aria-label", words);
    else element.textContent = words;
  }
  if (home.isConnected) document.title = english ? "Paizhuo" : "牌桌";
}

/** Away from home, the page leaves the document, so that nothing can find it there. */
function follow() {
  if (/^#\/*\.*[\w-]/.test(location.hash)) {
    unanswered = unanswered.filter((pressed) => pressed !== "settings");
    return home.remove();
  }
  if (!home.isConnected) app.prepend(home);
  home.hidden = false;
  translate();
}

function switchLanguage() {
  root.lang = root.lang === "en" ? "zh-CN" : "en";
  answer(root.lang);
}

if (!app.hidden) {
  adoptChoices();
  addEventListener("storage", ({ key }) => key === PREFERENCES && adoptChoices());
  document.getElementById("home-language")?.addEventListener("click", switchLanguage);
  document.getElementById("home-settings")?.addEventListener("click", () => answer("settings"));
  follow();
  addEventListener("hashchange", follow);
  new MutationObserver(translate).observe(root, { attributeFilter: ["lang"] });
}
