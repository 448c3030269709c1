// Printing. A browser takes its picture without waiting for scripts, so the page is laid out at the
// paper's width, and drawn again, before it does.

import { refitAll } from "./charts.js";
import { all, element } from "./layout.js";

/** @type {(() => void)[]} */
const afterPrinting = [];

function prepareForPaper() {
  document.documentElement.classList.add("paper");
  for (const folded of all(document, "main details:not([open], .names)")) {
    folded.toggleAttribute("open");
    afterPrinting.push(() => folded.toggleAttribute("open"));
  }
  refitAll();
  for (const scroller of all(document, ".scroll")) {
    if (scroller.scrollWidth <= scroller.clientWidth) continue;
    const parts = element("div", "parts", ...splitColumns(scroller));
    scroller.replaceWith(parts);
    afterPrinting.push(() => parts.replaceWith(scroller));
  }
}

function returnToScreen() {
  afterPrinting.splice(0).forEach((undo) => undo());
  document.documentElement.classList.remove("paper");
  refitAll();
}

/** Copies of a table that each fit, and that each repeat the rows' names. @param {HTMLElement} scroller */
function splitColumns(scroller) {
  const whole = /** @type {HTMLTableElement} */ (scroller.firstElementChild);
  const widths = [...whole.rows[0].cells].map((cell) => cell.offsetWidth);
  const names = Math.max(
    1,
    [...whole.rows[1].cells].findIndex((cell) => !cell.matches(".name")),
  );
  const room = widths.slice(0, names).reduce((left, width) => left - width, scroller.clientWidth);
  /** @type {number[][]} */
  const groups = [];
  let used = Infinity;
  for (let column = names; column < widths.length; column++) {
    if (used + widths[column] > room) {
      groups.push([]);
      used = 0;
    }
    groups[groups.length - 1].push(column);
    used += widths[column];
  }
  return groups.map((group) => {
    const part = /** @type {HTMLTableElement} */ (whole.cloneNode(true));
    for (const row of part.rows)
      row.replaceChildren(...[...row.cells].filter((_, at) => at < names || group.includes(at)));
    return part;
  });
}

export function connectPrinting() {
  addEventListener("beforeprint", prepareForPaper);
  addEventListener("afterprint", returnToScreen);
}
