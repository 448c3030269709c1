// Steps through a chart's values with the keyboard, and reads them out.

import { all, element } from "./layout.js";

const KEYS_HINT = "Arrow keys, Page Up, Page Down, Home and End step through the values.";

const spoken = document.body.appendChild(element("p", "spoken"));
spoken.ariaLive = "polite";

/** @param {string} key @param {number} at the present point, or -1 @param {number} count */
function pointAfter(key, at, count) {
  const page = Math.ceil(count / 10);
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowRight: at + 1,
    ArrowDown: at + 1,
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    PageDown: at + page,
    PageUp: at - page,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];
  return target === undefined ? undefined : Math.max(0, Math.min(count - 1, target));
}

/** @param {HTMLElement} host @param {Chart} drawn @param {() => ChartPoint[]} inView */
export function connectKeys(host, drawn, inView) {
  host.tabIndex = 0;
  host.dataset.hint = KEYS_HINT;
  host.setAttribute("role", "application");
  host.setAttribute("aria-description", KEYS_HINT);
  let at = -1;
  const hide = () => drawn.dispatchAction({ type: "hideTip" });
  host.addEventListener("blur", () => {
    at = -1;
    if (host.isConnected) hide();
  });
  host.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return hide();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const points = inView();
    const next = pointAfter(event.key, at, points.length);
    if (next === undefined) return;
    event.preventDefault();
    at = next;
    drawn.dispatchAction({ type: "showTip", ...points[at] });
    spoken.textContent = all(host, ".tip strong, .tip p")
      .map((line) => [...line.childNodes].map((part) => part.textContent).join(" "))
      .join(". ");
  });
}

/** Every point of the series that answer to a pointer. @param {ChartOption[]} series @returns {ChartPoint[]} */
export const everyPoint = (series) =>
  series.flatMap(({ silent, data }, seriesIndex) =>
    silent
      ? []
      : /** @type {unknown[]} */ (data).map((_, dataIndex) => ({ seriesIndex, dataIndex })),
  );
