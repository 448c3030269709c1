// The one range of dates that all charts over time show, and the fields that set it.

import { instant } from "./format.js";
import { all, element } from "./layout.js";

const DAY = 86_400_000;

/** In milliseconds, both ends included. It outlives any chart. */
const zoom = { from: -Infinity, to: Infinity };

/** @param {number} from @param {number} to @param {unknown} [source] what the reader is using */
function zoomTo(from, to, source) {
  Object.assign(zoom, { from, to });
  for (const dates of all(document, ".dates"))
    dates.dispatchEvent(new CustomEvent("zoom", { detail: source }));
}

/** @param {number} time */
const day = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * The part of a chart's dates to show, with a remark if that is not the chosen one.
 * @param {number[]} at rising instants
 */
export function inView(at) {
  const [first, last] = [at[0], at[at.length - 1]];
  if (zoom.from > zoom.to)
    return {
      from: first,
      to: last,
      remark: "The first date is after the second, so all dates show.",
    };
  if (zoom.from > last || zoom.to < first)
    return {
      from: first,
      to: last,
      remark: `This chart runs from ${day(first)} to ${day(last)}, outside the chosen dates.`,
    };
  if (at.filter((time) => time >= zoom.from && time <= zoom.to).length > 1 || at.length < 2)
    return { from: Math.max(first, zoom.from), to: Math.min(last, zoom.to), remark: "" };
  return {
    from: at.filter((time) => time < zoom.from).at(-1) ?? first,
    to: at.find((time) => time > zoom.to) ?? last,
    remark: "A line takes two points, so the nearest ones show too.",
  };
}

/**
 * Adds the dates in view as fields, and ties them and the chart's slider to the shared range.
 * @param {HTMLElement} box @param {Chart} drawn @param {number[]} at
 */
export function connectZoom(box, drawn, at) {
  const [first, last] = [at[0], at[at.length - 1]];
  // The limit ends a year at four digits. Tighter ones would lock or clamp parts as they are typed.
  const [from, to] = ["From", "To"].map((name) =>
    Object.assign(element("input"), { type: "date", ariaLabel: name, max: "9999-12-31" }),
  );
  const reset = element("button", "", "All dates");
  const remark = element("span");
  const dates = box.appendChild(element("div", "dates", from, "to", to, reset, remark));

  /** @param {unknown} [source] */
  const show = (source) => {
    const view = inView(at);
    // Focus cannot tell which field is being typed in: it is nowhere while a part of the date advances.
    if (source !== dates) {
      from.value = day(view.from);
      to.value = day(view.to);
    }
    remark.textContent = source === drawn ? "" : view.remark;
    return view;
  };
  dates.addEventListener("zoom", (event) => {
    const source = /** @type {CustomEvent} */ (event).detail;
    const { from: startValue, to: endValue } = show(source);
    if (source !== drawn)
      drawn.dispatchAction({ type: "dataZoom", startValue, endValue }, { silent: true });
  });
  drawn.on("datazoom", ({ start, end }) =>
    zoomTo(
      start > 0 ? first + ((last - first) * start) / 100 : -Infinity,
      end < 100 ? first + ((last - first) * end) / 100 : Infinity,
      drawn,
    ),
  );
  /** A year passes through 0002, 0020 and 0202 on its way to 2020. @param {HTMLInputElement} field */
  const unfinished = (field) => field.value.startsWith("0") || field.validity.badInput;
  from.addEventListener("change", () => {
    if (!unfinished(from)) zoomTo(from.value ? instant(from.value) : -Infinity, zoom.to, dates);
  });
  to.addEventListener("change", () => {
    if (!unfinished(to))
      zoomTo(zoom.from, to.value ? instant(to.value) + DAY - 1 : Infinity, dates);
  });
  reset.addEventListener("click", () => zoomTo(-Infinity, Infinity));
  show();
}
