// Starts the program, and shows index.html's notices if it does not arrive or crashes.

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {"not-loaded" | "crashed"} notice */
function show(notice) {
  element("app").hidden = true;
  // A dialog that is still open would keep the notice from being tapped.
  element("app").textContent = "";
  element("boot-loading").hidden = true;
  element(`boot-${notice}`).hidden = false;
  element("boot-actions").hidden = false;
}

/** A panic, or running out of memory, ends as a trap. @param {unknown} error */
const isTrap = (error) => error instanceof WebAssembly.RuntimeError;

async function start() {
  const script = new URL("../app.js", import.meta.url);
  const [program, download] = await Promise.all([import(script.href), fetch(new URL("app_bg.wasm", script))]);
  await program.default({ module_or_path: download });
}

if (!element("app").hidden) {
  element("boot-reload").onclick = () => location.reload();
  element("boot-home").onclick = () => {
    location.hash = "#/";
    location.reload();
  };
  addEventListener("error", ({ error }) => isTrap(error) && show("crashed"));
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && show("crashed"));
  start().catch((error) => {
    console.error(error);
    show(isTrap(error) ? "crashed" : "not-loaded");
  });
}
