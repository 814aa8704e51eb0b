// Starts the app, or shows the notice in index.html that says why it cannot run.
// This is ES5, so that even a browser too old for the app gets its notice.

(function () {
  var root = document.documentElement;
  var supported =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    ["(height: 1dvh)", "(container-type: size)", "selector(:has(a))"].every(function (feature) {
      return CSS.supports(feature);
    });
  // The download starts now, beside the styles, rather than after them.
  var download = supported && fetch(root.getAttribute("data-build") + "/app_bg.wasm");

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {"too-old" | "not-loaded" | "crashed"} notice */
  function show(notice) {
    element("app").textContent = "";
    element("boot").hidden = false;
    element("boot-loading").hidden = true;
    element("boot-" + notice).hidden = false;
    element("boot-actions").hidden = notice === "too-old";
  }

  /** A panic, or running out of memory, ends as a trap. @param {unknown} error */
  function showIfTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) show("crashed");
  }

  document.addEventListener("DOMContentLoaded", function () {
    if (!download) return show("too-old");
    element("boot-reload").onclick = function () {
      location.reload();
    };
    element("boot-home").onclick = function () {
      location.hash = "#/";
      location.reload();
    };
    addEventListener("error", function (event) {
      showIfTrap(event.error);
    });
    addEventListener("unhandledrejection", function (event) {
      showIfTrap(event.reason);
    });
    download
      .then(function (response) {
        return wasm_bindgen({ module_or_path: response });
      })
      .catch(function (error) {
        console.error(error);
        show(error instanceof WebAssembly.RuntimeError ? "crashed" : "not-loaded");
      });
  });
})();
