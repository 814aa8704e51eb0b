// Finds what hides the state of a game, or makes it too small to read.

import type { Page } from "@playwright/test";

/** Runs in the page. Sizes are in the stage's ems, of which one is 14 px on a phone that is 320 px wide. */
export function findFeltFaults(): string[] {
  const stage = document.querySelector(".stage");
  if (!stage) return [];
  const SLACK = 2;
  const large = document.documentElement.hasAttribute("data-large-mode");
  const fontSize = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const em = fontSize(stage);
  const shows = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden, dialog");
  const all = (selector: string) => [...stage.querySelectorAll(selector)].filter(shows);
  const name = (element: Element) => {
    const place = element.closest("[data-place]")?.getAttribute("data-place") ?? "";
    return `${place} .${element.classList[0]}`.trim();
  };
  const overlap = (one: Element, other: Element) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > SLACK;
  };
  const faults = new Set<string>();

  const facts = all(
    ".note, .seat .fan, .move-words, .seat-count, .seat-alarm, .seat-thinking, .hand-face, .stakes-bottom, .stakes dl, .counter",
  );
  const covers = stage.querySelector(".settlement")
    ? []
    : all(".bubble, .table-lesson, .note, .table-caption, .seat .fan, .move-words");
  for (const cover of covers) {
    for (const fact of facts.filter((fact) => fact !== cover && overlap(cover, fact))) {
      faults.add(`${name(cover)} covers ${name(fact)}`);
    }
  }

  for (const fan of all(".move .fan")) {
    const [first, second] = [...fan.children].map((card) => card.getBoundingClientRect().left);
    if (first === undefined || second === undefined) continue;
    if (second - first < (large ? 1.15 : 1) * em) faults.add(`${name(fan)} shows too little of each card`);
  }

  const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement: parent, textContent } = walker.currentNode;
    const words = textContent?.trim();
    if (!parent || !words || !shows(parent)) continue;
    const least = parent.closest(":is(.bubble, .table-lesson, .tag):lang(en)") ? 0.87 : 0.99;
    if (large && parent.closest(".table") && fontSize(parent) < least * em) faults.add(`"${words}" is small`);
    range.selectNodeContents(walker.currentNode);
    const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size;
    const isLabel = parent.closest("a, button") && !parent.closest(".table-lesson");
    if (isLabel && lines > words.split(" ").length) faults.add(`"${words}" breaks within a word`);
  }
  return [...faults];
}

/** From the next load on, no pause of the table ever ends, so that a bot goes on thinking. */
export async function holdStill(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    Object.assign(window, { setTimeout: (then: () => void, ms = 0) => wait(then, ms < 400 ? ms : 1e9) });
  });
}

/** Gives the player at `place` the longest of the characters' remarks, in the page's language. */
export function sayMost(page: Page, place: string): Promise<void> {
  return page.evaluate((place) => {
    for (const bubble of document.querySelectorAll(".bubble")) bubble.remove();
    const bubble = Object.assign(document.createElement("span"), { className: "bubble" });
    const english = document.documentElement.lang === "en";
    bubble.textContent = english ? "Some tea, then another game." : "你的牌也太顺了吧";
    document.querySelector(`[data-place=${place}] .seat-player`)?.append(bubble);
  }, place);
}
