// Starts the program that an address needs, or shows the notice in index.html that says why it cannot run.
// This is ES5, so that even a browser too old for the app gets its notice.

/**
 * Each program's script adds its starter here.
 * @type {Record<string, (options: { module_or_path: Promise<Response> }) => Promise<unknown>>}
 */
var programs = {};

// biome-ignore lint/correctness/noUnusedVariables: scripts/home.js uses it.
var boot = (function () {
  /** On a first visit, the table and its bots get the link to themselves for this long. */
  var HEAD_START_MS = 2500;
  var root = document.documentElement;
  var supported =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    ["(height: 1dvh)", "(container-type: size)", "selector(:has(a))"].every(function (feature) {
      return CSS.supports(feature);
    });
  /** @type {Record<string, Promise<boolean> | undefined>} */
  var started = {};
  /** @type {Promise<unknown>} */
  var parsed;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {"loading" | "too-old" | "not-loaded" | "crashed"} notice */
  function show(notice) {
    root.setAttribute("data-notice", notice);
    ["loading", "too-old", "not-loaded", "crashed"].forEach(function (other) {
      element("boot-" + other).hidden = other !== notice;
    });
    element("boot-actions").hidden = notice === "loading" || notice === "too-old";
    element("app").hidden = notice !== "loading";
    // A dialog that is still open would keep the notice from being tapped.
    if (notice === "crashed") element("app").textContent = "";
  }

  /** A panic, or running out of memory, ends as a trap. @param {unknown} error */
  function showIfTrap(error) {
    if (error instanceof WebAssembly.RuntimeError) show("crashed");
  }

  function showing() {
    return root.getAttribute("data-notice") || "loading";
  }

  /** The first part of the address's path, which is empty on the home page. */
  function pageName() {
    return location.hash.replace(/^#\/*([\w.-]*).*/, "$1").replace(/\.+$/, "");
  }

  /** Starts a program unless it runs already, and says whether it does now. @param {string} name */
  function start(name) {
    var running = started[name];
    if (running) return running;
    var path = root.getAttribute("data-build") + "/" + name;
    var download = fetch(path + "_bg.wasm");
    var glue = new Promise(function (resolve, reject) {
      var script = Object.assign(document.createElement("script"), { onload: resolve, onerror: reject });
      document.head.appendChild(script).src = path + ".js";
    });
    running = Promise.all([glue, download, parsed])
      .then(function () {
        return programs[name]({ module_or_path: download });
      })
      .then(function () {
        return true;
      })
      .catch(function (error) {
        console.error(path, error);
        started[name] = undefined;
        return parsed.then(function () {
          showIfTrap(error);
          return false;
        });
      });
    started[name] = running;
    return running;
  }

  /** The home page's program also says that an unknown page is not found. @param {string} name */
  function programOf(name) {
    var routes = new URLSearchParams(String(root.getAttribute("data-routes")).replace(/ /g, "&"));
    return String(routes.get(name) || routes.get(""));
  }

  /** Starts the present page's program. */
  function startPage() {
    var name = pageName();
    start(programOf(name)).then(function (running) {
      if (!running && pageName() === name && showing() === "loading") show("not-loaded");
    });
  }

  function isFirstVisit() {
    try {
      return !localStorage.length;
    } catch (_) {
      return false;
    }
  }

  /** The home page works without its program, so the table's comes first. */
  function follow() {
    if (pageName() !== "") return startPage();
    start(programOf("doudizhu")).then(function () {
      setTimeout(
        function () {
          if (pageName() === "") start(programOf(""));
        },
        isFirstVisit() ? HEAD_START_MS : 0
      );
    });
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

  if (supported) {
    parsed = new Promise(function (resolve) {
      document.addEventListener("DOMContentLoaded", resolve);
    });
    follow();
    addEventListener("hashchange", function () {
      if (showing() === "not-loaded") show("loading");
      follow();
    });
  }
  return { supported: supported, pageName: pageName, startPage: startPage };
})();
