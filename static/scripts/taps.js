// Keeps the second tap of a double tap from hitting what the first has brought under the finger.
//
// For a moment, an invisible patch covers the place of the tap. The rest of the screen works at once, and
// a tool that checks what it is about to click simply waits for the patch to go.

const DOUBLE_TAP_MS = 400;
const CONTROLS = "a, button, summary, input, select, textarea, [role=button], .dialog-backdrop";
/** What is meant to be tapped again and again, or next to the last tap. */
const RAPID = "[aria-pressed], [data-rapid], input, select, textarea";

/**
 * A page may reuse one button for another action, so its words count too, though not its numbers.
 * @param {Element | null | undefined} control
 */
function wordsOf(control) {
  return (control?.getAttribute("aria-label") ?? control?.textContent)?.replace(/\d/g, "");
}

/** An animation keeps time even while a test holds the page's timers. */
function aMoment() {
  return document.documentElement.animate(null, DOUBLE_TAP_MS).finished;
}

/** @param {Element} under @param {number} x @param {number} y */
function cover(under, x, y) {
  // Nothing outside an open dialog can be tapped, and the dialog may be turned sideways.
  const host = under.closest("dialog") ?? document.body;
  const turn = new DOMMatrix(getComputedStyle(host).transform);
  const place = turn.inverse().transformPoint({ x: x - host.offsetLeft, y: y - host.offsetTop });
  const patch = Object.assign(document.createElement("div"), { className: "tap-patch" });
  Object.assign(patch.style, { left: `${place.x}px`, top: `${place.y}px` });
  for (const type of ["pointerdown", "mousedown", "click"]) {
    patch.addEventListener(type, (event) => event.preventDefault());
  }
  host.append(patch);
  aMoment().finally(() => patch.remove());
}

/** @type {Element | undefined} */
let pressed;
/** @type {MutationObserver | undefined} */
let watcher;

/** @param {MouseEvent} tap */
function follow({ detail, clientX: x, clientY: y }) {
  const byKeyOrScript = detail === 0;
  if (byKeyOrScript || !pressed || pressed.closest(`${RAPID}, .tap-patch`)) return;
  const control = pressed.closest(CONTROLS);
  const words = wordsOf(control);
  const watching = new MutationObserver(() => {
    const under = document.elementFromPoint(x, y);
    const now = under?.closest(CONTROLS);
    if (!under || (now === control && wordsOf(now) === words)) return;
    watching.disconnect();
    cover(under, x, y);
  });
  watcher?.disconnect();
  watcher = watching;
  watching.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  aMoment().finally(() => watching.disconnect());
}

addEventListener(
  "pointerdown",
  ({ target }) => {
    if (target instanceof Element) pressed = target;
  },
  true,
);
addEventListener("click", follow, true);
