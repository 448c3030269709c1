// What all charts share. Users' text reaches ECharts only as the result of a label function, which
// it draws as plain text; it is never a series name, a template, rich text or tooltip HTML.

import { rounded } from "./format.js";
import { connectKeys, everyPoint } from "./keyboard.js";
import { all, block, element, redraw } from "./layout.js";
import { overview } from "./results.js";

// The style sheet decides the colours, so that a dark screen and white paper need no redrawing.
export const INK = "var(--ink)";
export const MUTED = "var(--muted)";
export const GREY = "var(--grey)";
export const BAND = "var(--band)";
export const FAINT = "var(--faint)";
export const PAPER = "var(--paper)";
export const CARD = "var(--card)";
export const BLUE = "var(--blue)";
export const PALE_BLUE = "var(--pale-blue)";
export const ORANGE = "var(--bright-orange)";
export const AMBER = "#e69f00";
export const PALETTE = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `var(--series-${number})`);
export const SHAPES = ["circle", "triangle", "rect", "diamond"];
export const AXIS_NAME = { color: MUTED, fontSize: 11.5 };
export const FONT = getComputedStyle(document.body).fontFamily;

/** An arm looks the same in every chart; past the palette's end, its line is dashed. @param {string} arm */
export function armStyle(arm) {
  const arms = overview.arms.map((info) => info.name).filter((name) => name !== overview.noSkill);
  const index = arms.includes(arm) ? arms.indexOf(arm) : arms.length;
  return {
    colour: PALETTE[index % PALETTE.length],
    dashed: Math.floor(index / PALETTE.length) % 2 === 1,
  };
}

/** How each chart and fluid block adapts to a new width. @type {WeakMap<Element, () => void>} */
const refits = new WeakMap();

const resizing = new ResizeObserver((entries) =>
  // Drawing again may change a height, which an observer must not do in its own turn.
  setTimeout(() => entries.forEach(({ target }) => refits.get(target)?.())),
);

export const refitAll = () =>
  all(document, ".fluid, .chart").forEach((host) => refits.get(host)?.());

/** @param {HTMLElement} host @param {() => void} adapt */
function followWidth(host, adapt) {
  let width = host.clientWidth;
  refits.set(host, () => {
    if (!host.isConnected) return resizing.unobserve(host);
    if (host.clientWidth === width) return;
    width = host.clientWidth;
    adapt();
  });
  resizing.observe(host);
}

/**
 * A drawing whose layout depends on its width, and so starts afresh when that changes.
 * @param {HTMLElement} parent @param {(body: HTMLElement) => void} draw
 */
export function fluid(parent, draw) {
  const body = block(parent, "fluid");
  followWidth(body, () => redraw(body, draw));
  draw(body);
}

/**
 * A chart with a tooltip can also be read with the keyboard.
 * @param {HTMLElement} parent @param {number} height in pixels @param {ChartOption} option
 * @param {() => ChartPoint[]} [inView] the points that keys step through, if not all
 */
export function chart(parent, height, option, inView) {
  const series = [option.series].flat().map((one) => Object(one));
  const host = block(parent, "chart");
  host.style.height = `${height}px`;
  host.setAttribute("role", "img");
  host.setAttribute("aria-label", parent.closest("figure")?.querySelector("h3")?.textContent ?? "");
  const drawn = echarts.init(host, null, { renderer: "svg" });
  drawn.setOption({
    animation: false,
    useUTC: true,
    textStyle: { fontFamily: FONT },
    grid: { left: 4, right: 18, top: 28, bottom: 28, containLabel: true },
    ...option,
    // ECharts cannot work out a highlight from a colour that only the style sheet knows.
    // Without a zlevel, it warns whenever it marks a hovered point.
    series: series.map((one) => ({ ...one, zlevel: 0, emphasis: { disabled: true } })),
  });
  if (option.tooltip) connectKeys(host, drawn, inView ?? (() => everyPoint(series)));
  followWidth(host, () => {
    drawn.resize();
    drawn.getZr().flush();
  });
  return drawn;
}

/**
 * @param {(hovered: any) => [string, ...[string, string][]]} describe a title, then names and values
 * @param {"item" | "axis"} [trigger]
 */
export function tooltip(describe, trigger = "item") {
  return {
    trigger,
    confine: true,
    borderColor: BAND,
    backgroundColor: CARD,
    /** @param {unknown} hovered */
    formatter(hovered) {
      const [title, ...rows] = describe(hovered);
      const lines = rows.map(([name, value]) => element("p", "", element("span", "", name), value));
      return element("div", "tip", element("strong", "", title), ...lines);
    },
  };
}

/** @param {string} name with its unit @param {(value: any) => string} [format] */
export function xAxis(name, format = (value) => rounded(value, 7)) {
  return {
    type: "value",
    scale: true,
    name,
    nameLocation: "middle",
    nameGap: 26,
    nameTextStyle: AXIS_NAME,
    axisLine: { show: true, onZero: false, lineStyle: { color: BAND } },
    axisTick: { show: false },
    axisLabel: {
      color: MUTED,
      fontSize: 11,
      hideOverlap: true,
      // ECharts also passes the tick's index, which a format would take for its digits.
      formatter: (/** @type {unknown} */ value) => format(value),
    },
    splitLine: { lineStyle: { color: FAINT } },
  };
}

/** Its name stands level, above it. @param {string} name @param {(value: any) => string} [format] */
export function yAxis(name, format) {
  return {
    ...xAxis(name, format),
    nameLocation: "end",
    nameGap: 12,
    nameTextStyle: { ...AXIS_NAME, align: "left" },
    axisLine: { show: false, onZero: false },
  };
}

/** @param {unknown[]} data @param {string} colour @param {ChartOption} [style] */
export function lineSeries(data, colour, style = {}) {
  return {
    type: "line",
    data,
    color: colour,
    showSymbol: data.length === 1,
    lineStyle: { width: 1.5, ...style },
  };
}

/** A reference line across the plot. @param {ChartOption} at such as {xAxis: 0} */
export function referenceLine(at) {
  return {
    silent: true,
    symbol: "none",
    precision: -1,
    label: { show: false },
    lineStyle: { color: MUTED, width: 1, type: [4, 3] },
    data: [at],
  };
}
