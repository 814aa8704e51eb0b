// Shows the home page of index.html in the reader's language, without waiting for any program.

const PREFERENCES = "paizhuo.preferences";
const root = document.documentElement;
const home = /** @type {HTMLElement} */ (document.getElementById("home"));
const app = /** @type {HTMLElement} */ (home.parentElement);
const languageButton = /** @type {HTMLButtonElement} */ (home.querySelector("#home-language"));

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
  if (boot.pageName() !== "") return home.remove();
  if (!home.isConnected) app.prepend(home);
  home.hidden = false;
  translate();
}

/** A button is busy until the page's program has answered it. @param {MouseEvent} click */
function press({ target }) {
  const button = target instanceof Element && target.closest(".home-header button");
  if (!button) return;
  button.setAttribute("aria-busy", "true");
  if (button === languageButton) root.lang = languageButton.value = root.lang === "en" ? "zh-CN" : "en";
  boot.startPage();
}

if (boot.supported) {
  adoptChoices();
  addEventListener("storage", ({ key }) => key === PREFERENCES && adoptChoices());
  follow();
  addEventListener("hashchange", follow);
  new MutationObserver(translate).observe(root, { attributeFilter: ["lang"] });
  home.addEventListener("click", press, true);
}
