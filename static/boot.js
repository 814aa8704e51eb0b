// Starts the app, or shows the notice in index.html that says why it cannot run.
// This is ES5, so that even a browser too old for the app gets its notice.

/**
 * Each program's script adds its starter here.
 * @type {Record<string, (options: { module_or_path: Promise<Response> }) => Promise<unknown>>}
 */
var programs = {};

(function () {
  var root = document.documentElement;
  var supported =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    ["(height: 1dvh)", "(container-type: size)", "selector(:has(a))"].every(function (feature) {
      return CSS.supports(feature);
    });
  /** @type {Record<string, Promise<unknown> | undefined>} */
  var started = {};

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {"too-old" | "not-loaded" | "crashed"} notice */
  function show(notice) {
    element("app").textContent = "";
    element("boot-loading").hidden = true;
    element("boot-" + notice).hidden = false;
    element("boot-actions").hidden = notice === "too-old";
  }

  /** A panic, or running out of memory, ends as a trap. @param {unknown} error */
  function showIfTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) show("crashed");
  }

  /** Starts the program that the address needs, as src/ui/pages.rs divides them, unless it runs already. */
  function startProgram() {
    var name = /^#\/*(fishing|missiles|polynomial)\/*(\?|$)/.test(location.hash) ? "app-labs" : "app";
    if (started[name]) return;
    var path = root.getAttribute("data-build") + "/" + name;
    var download = fetch(path + "_bg.wasm");
    var glue = new Promise(function (resolve, reject) {
      var script = Object.assign(document.createElement("script"), { onload: resolve, onerror: reject });
      document.head.appendChild(script).src = path + ".js";
    });
    var parsed = new Promise(function (resolve) {
      if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
      else resolve(null);
    });
    started[name] = Promise.all([glue, download, parsed])
      .then(function () {
        return programs[name]({ module_or_path: download });
      })
      .catch(function (error) {
        console.error(path, error);
        parsed.then(function () {
          show(error instanceof WebAssembly.RuntimeError ? "crashed" : "not-loaded");
        });
      });
  }

  if (supported) {
    startProgram();
    addEventListener("hashchange", startProgram);
  }

  document.addEventListener("DOMContentLoaded", function () {
    if (!supported) return show("too-old");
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
  });
})();
