// Building blocks of the page. Text enters only as text nodes: no script here writes HTML.

import { counted, distinct, known, symbolName } from "./format.js";
import { SYMBOL_LABEL, overview, results } from "./results.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {ParentNode} parent @param {string} query */
export const all = (parent, query) => [
  .../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(query)),
];

/** A new division at the end of the parent. @param {HTMLElement} parent @param {string} className */
export const block = (parent, className = "") => parent.appendChild(element("div", className));

/**
 * A titled box with the one line that says how to read it.
 * @param {HTMLElement} parent @param {string} title @param {string} reading
 */
export function figure(parent, title, reading) {
  const caption = element("figcaption", "", element("h3", "", title), element("p", "", reading));
  return parent.appendChild(element("figure", "", caption));
}

/** @param {HTMLElement} parent @param {string} text */
export const footnote = (parent, text) => parent.append(element("p", "footnote", text));

/**
 * Names the symbols that a view lacks, if it has any symbol of its own.
 * @param {HTMLElement} parent @param {{symbol: string}[]} shown @param {string} remedy
 */
export function noteMissingSymbols(parent, shown, remedy) {
  const drawn = new Set(shown.map((each) => each.symbol).filter(Boolean));
  const missing = overview.symbols.filter((symbol) => !drawn.has(symbol));
  if (drawn.size === 0 || missing.length === 0) return;
  const whole = `${counted(overview.symbols.length)} ${SYMBOL_LABEL.toLowerCase()}s`;
  const lead = `This view has ${drawn.size} of the ${whole}.`;
  if (missing.length <= 12)
    return footnote(parent, `${lead} Not drawn: ${missing.join(", ")}. ${remedy}`);
  const summary = element(
    "summary",
    "",
    `${lead} ${remedy} Not drawn: ${counted(missing.length)} more`,
  );
  parent.append(element("details", "footnote names", summary, missing.join(", ")));
}

/**
 * Says that a chart is thinned, if so.
 * @param {HTMLElement} parent @param {number} shown
 * @param {Maybe} whole unknown in older run folders @param {string} rest which dates, and where the others are
 */
export function noteThinning(parent, shown, whole, rest) {
  if (!known(whole))
    footnote(
      parent,
      "This run folder kept only some dates of each curve. Run the study again to see all.",
    );
  else if (shown < whole)
    footnote(
      parent,
      `Drawn from ${counted(shown)} of ${counted(whole)} test dates, each with its true values: ${rest}.`,
    );
}

/** How noisy curves are thinned. @param {string} file */
export const extremesOf = (file) =>
  `both ends, and each curve's highs and lows. ${file} has every row`;

/** @param {HTMLElement} parent @param {LegendEntry[]} entries */
export function legend(parent, entries) {
  const items = entries.map(({ label, colour, shape }) => {
    const mark = element("i", shape);
    mark.style.color = colour;
    return element("li", "", mark, label);
  });
  parent.append(element("ul", "legend", ...items));
}

/** @param {string} label @param {string[]} names @param {(index: number) => void} onChange */
function selector(label, names, onChange) {
  const select = element("select", "", ...names.map((name) => element("option", "", name)));
  select.addEventListener("change", () => onChange(select.selectedIndex));
  return element("label", "", label, select);
}

/** What the reader last picked, by section and label, so that one choice never resets another. */
const picked = new Map();

/**
 * Draws one choice at a time, so that a large study costs no more to open than a small one.
 * Draws nothing if a choice has no options, and just names a single option.
 * @param {HTMLElement} parent @param {Choice[]} choices
 * @param {(body: HTMLElement, ...chosen: string[]) => void} draw
 */
export function choose(parent, choices, draw) {
  if (choices.some((choice) => choice.options.length === 0)) return;
  const controls = block(parent, "controls");
  const body = block(parent);
  /** @param {string} label */
  const key = (label) => `${parent.closest("section")?.id} ${label}`;
  const chosen = choices.map(
    ({ label, options, name = String, initial }) =>
      options.find((option) => name(option) === picked.get(key(label))) ?? initial ?? options[0],
  );
  choices.forEach(({ label, options, name }, position) => {
    if (options.length === 1) {
      const only = element("strong", "", name?.(options[0]) ?? options[0]);
      if (options[0]) controls.append(element("label", "", label, only));
      return;
    }
    const control = selector(label, name ? options.map(name) : options, (index) => {
      chosen[position] = options[index];
      picked.set(key(label), name?.(options[index]) ?? options[index]);
      redraw(body, () => draw(body, ...chosen));
    });
    /** @type {HTMLSelectElement} */ (control.lastChild).selectedIndex = options.indexOf(
      chosen[position],
    );
    controls.append(control);
  });
  draw(body, ...chosen);
}

/**
 * A choice among objects.
 * @template T
 * @param {HTMLElement} parent @param {string} label @param {T[]} items
 * @param {(item: T) => string} name @param {(body: HTMLElement, item: T) => void} draw
 */
export function chooseItem(parent, label, items, name, draw, initial = items[0]) {
  /** @type {Choice} */
  const choice = {
    label,
    options: items.map((_, index) => String(index)),
    name: (index) => name(items[Number(index)]),
    initial: String(items.indexOf(initial)),
  };
  choose(parent, [choice], (body, index) => draw(body, items[Number(index)]));
}

/** @param {{symbol: string}[]} rows @returns {Choice} */
export const symbolChoice = (rows) => ({
  label: SYMBOL_LABEL,
  options: distinct(rows.map((row) => row.symbol)),
  name: symbolName,
});

/** A choice that opens on the arm that adds most. @param {string[]} arms @returns {Choice} */
export function armChoice(arms) {
  const adding = results.increments.filter(
    (each) => each.finding === "BENEFIT" && arms.includes(each.arm),
  );
  const [best] = adding.sort((a, b) => (b.gain ?? 0) - (a.gain ?? 0));
  const initial = best?.arm ?? arms.find((arm) => arm !== overview.noSkill);
  return { label: "Arm", options: distinct(arms), initial };
}

/** An arm without a head belongs under every head. @param {{head: string}[]} rows @returns {Choice} */
export function headChoice(rows) {
  const heads = distinct(rows.map((row) => row.head)).filter(Boolean);
  return { label: "Head", options: heads.length > 0 || rows.length === 0 ? heads : [""] };
}

/**
 * @param {HTMLElement} parent @param {string} className
 * @param {HTMLElement[]} headings @param {[string, HTMLElement[]][]} rows each with its name
 */
export function table(parent, className, headings, rows) {
  const body = rows.map(([name, cells]) =>
    element("tr", "", element("th", "name", element("span", "", name)), ...cells),
  );
  const head = element("thead", "", element("tr", "", ...headings));
  const scroller = block(parent, "scroll");
  scroller.tabIndex = 0;
  scroller.append(element("table", className, head, element("tbody", "", ...body)));
}

/** @param {string} label @param {string} hint */
export const numberHeading = (label, hint) =>
  element("th", "number", label, element("small", "", hint));

/** @param {HTMLElement} body @param {(body: HTMLElement) => void} draw */
export function redraw(body, draw) {
  // Holding the height keeps the page from jumping while the body is empty.
  body.style.minHeight = `${body.offsetHeight}px`;
  body.querySelectorAll(".chart").forEach((host) => echarts.dispose(host));
  body.replaceChildren();
  draw(body);
  body.style.minHeight = "";
}

/** Adds a selector to tables that the template wrote one per symbol. @param {HTMLElement} box */
export function connectPanes(box) {
  const panes = all(box, "[data-pane]");
  if (panes.length < 2) return;
  const names = panes.map((pane) => pane.dataset.pane ?? "");
  const control = selector(box.dataset.panes ?? "", names, (chosen) =>
    panes.forEach((pane, index) => (pane.hidden = index !== chosen)),
  );
  panes[0].before(element("div", "controls", control));
}

/** Where the clipboard is closed to the page, the text stays selected. @param {HTMLElement} text */
export function addCopyButton(text) {
  const button = element("button", "", "Copy");
  button.ariaLive = "polite";
  button.addEventListener("click", async () => {
    getSelection()?.selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(text.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
  text.after(button);
}
