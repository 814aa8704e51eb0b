// Shows index.html's notice in a browser that is too old for the app, and hides the app, so that no other script starts.
// This is ES5, so that such a browser can run it.

(function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  var supported =
    typeof WebAssembly === "object" &&
    typeof HTMLDialogElement === "function" &&
    ["(height: 1dvh)", "(container-type: size)", "selector(:has(a))"].every(function (feature) {
      return CSS.supports(feature);
    });
  if (supported) return;
  element("app").hidden = true;
  element("boot-loading").hidden = true;
  element("boot-too-old").hidden = false;

  var link = /** @type {HTMLInputElement} */ (element("boot-link"));
  link.value = location.href;
  element("boot-copy").onclick = function () {
    link.select();
    // iOS selects nothing without this.
    link.setSelectionRange(0, link.value.length);
    var copied = document.execCommand("copy");
    element("boot-copied").hidden = !copied;
    element("boot-not-copied").hidden = copied;
  };
})();
