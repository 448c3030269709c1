// Curves over time. All such charts show one range of dates, which outlives any of them.

import {
  BAND,
  CARD,
  MUTED,
  PALETTE,
  chart,
  lineSeries,
  referenceLine,
  tooltip,
  xAxis,
  yAxis,
} from "./charts.js";
import { distinct, instant, known, rounded, shortTime } from "./format.js";
import { all, element, legend } from "./layout.js";

const DAY = 86_400_000;

/** In milliseconds, both ends included. */
const zoom = { from: -Infinity, to: Infinity };

/** @param {number} from @param {number} to */
function zoomTo(from, to) {
  Object.assign(zoom, { from, to });
  all(document, ".dates").forEach((dates) => dates.dispatchEvent(new Event("zoom")));
}

/** The chosen part of these instants, or all of them if it holds no line. @param {number[]} at */
function inView(at) {
  const chosen = at.filter((time) => time >= zoom.from && time <= zoom.to);
  const shown = chosen.length > 1 ? chosen : at;
  return { from: shown[0], to: shown[shown.length - 1], elsewhere: shown !== chosen };
}

/** @param {string} name */
export function timeAxis(name) {
  const axis = xAxis(name);
  const formatter = { year: "{yyyy}", month: "{MMM} {yyyy}", day: "{d} {MMM}", hour: "{HH}:{mm}" };
  return { ...axis, type: "time", axisLabel: { ...axis.axisLabel, padding: [0, 6], formatter } };
}

/**
 * Curves with an optional band behind them, a slider, the dates in view and a legend.
 * @param {HTMLElement} box @param {string[]} times @param {TimePlot} plot
 */
export function timeChart(box, times, plot) {
  const { axis, format = (value) => rounded(value, 6), height = 280, reference } = plot;
  const at = times.map(instant);
  const curves = plot.curves.filter((curve) => curve.values.some(known));
  const band = plot.band?.low.some(known) ? plot.band : null;
  const lines = curves.map(({ values, colour, width = 1.5, dashed }) => ({
    connectNulls: true,
    ...lineSeries(dated(at, values), colour, { width, type: dashed ? [4, 3] : "solid" }),
    markLine: known(reference) ? referenceLine({ yAxis: reference }) : undefined,
  }));
  /** A curve that was thinned to other dates gives its last value before this one. */
  const reading = (/** @type {Maybe[]} */ values, /** @type {number} */ index) =>
    known(values[index])
      ? format(values[index])
      : `≈ ${format(values.slice(0, index).filter(known).at(-1))}`;
  const drawn = chart(box, height, {
    grid: { left: 14, right: 24, top: 28, bottom: 32, containLabel: true },
    xAxis: { ...timeAxis(""), splitLine: { show: false } },
    yAxis: yAxis(axis, format),
    dataZoom: slider(inView(at)),
    tooltip: tooltip(([{ value }]) => {
      const index = at.indexOf(value[0]);
      /** @type {[string, string][]} */
      const rows = curves.map((curve) => [curve.label, reading(curve.values, index)]);
      if (band)
        rows.push([band.label, `${format(band.low[index])} to ${format(band.high[index])}`]);
      return [shortTime(times[index]), ...rows];
    }, "axis"),
    series: [...lines, ...(band ? bandSeries(at, band) : [])],
  });
  connectZoom(box, drawn, at);
  legend(box, [
    ...curves.map((curve) => ({ ...curve, shape: curve.dashed ? "dashed" : "line" })),
    ...(band ? [{ ...band, shape: "area" }] : []),
  ]);
}

/**
 * Puts curves that each kept the dates of their own highs and lows on one axis.
 * @param {{label: string, times: string[], values: Maybe[]}[]} separate
 */
export function mergeDates(separate) {
  const times = distinct(separate.flatMap((curve) => curve.times)).sort();
  const curves = separate.map((curve, index) => {
    const byTime = new Map(curve.times.map((time, at) => [time, curve.values[at]]));
    return {
      label: curve.label,
      values: times.map((time) => byTime.get(time)),
      colour: PALETTE[index % PALETTE.length],
      dashed: Math.floor(index / PALETTE.length) % 2 === 1,
    };
  });
  return { times, curves };
}

/** @param {number[]} at @param {Maybe[]} values */
const dated = (at, values) => at.map((time, index) => [time, values[index] ?? null]);

/** @param {{from: number, to: number}} view */
function slider({ from, to }) {
  const handleStyle = { color: CARD, borderColor: MUTED };
  const moveHandleStyle = { color: BAND };
  return {
    type: "slider",
    startValue: from,
    endValue: to,
    // Keeps a band, whose one item spans all dates.
    filterMode: "weakFilter",
    height: 16,
    bottom: 6,
    brushSelect: false,
    showDetail: false,
    showDataShadow: false,
    borderColor: BAND,
    backgroundColor: "transparent",
    fillerColor: "rgba(128, 140, 155, 0.22)",
    handleStyle,
    moveHandleStyle,
    emphasis: { handleStyle, moveHandleStyle },
  };
}

/**
 * Adds the dates in view as fields, and ties them and the chart's slider to the shared range.
 * @param {HTMLElement} box @param {Chart} drawn @param {number[]} at
 */
function connectZoom(box, drawn, at) {
  const [first, last] = [at[0], at[at.length - 1]];
  const day = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);
  const [from, to] = ["From", "To"].map((name) =>
    Object.assign(element("input"), {
      type: "date",
      ariaLabel: name,
      min: day(first),
      max: day(last),
    }),
  );
  const reset = element("button", "", "All dates");
  const remark = element("span", "", "It has no line between the chosen dates, so it shows all.");
  const dates = box.appendChild(element("div", "dates", from, "to", to, reset, remark));
  let dragged = false;

  const show = () => {
    const view = inView(at);
    // A field that is being typed in passes through dates that nobody meant.
    if (document.activeElement !== from) from.value = day(view.from);
    if (document.activeElement !== to) to.value = day(view.to);
    remark.hidden = !view.elsewhere || at.length < 2 || dragged;
    return view;
  };
  dates.addEventListener("zoom", () => {
    const { from: startValue, to: endValue } = show();
    if (!dragged)
      drawn.dispatchAction({ type: "dataZoom", startValue, endValue }, { silent: true });
  });
  drawn.on("datazoom", ({ start, end }) => {
    from.blur();
    to.blur();
    dragged = true;
    zoomTo(
      start > 0 ? first + ((last - first) * start) / 100 : -Infinity,
      end < 100 ? first + ((last - first) * end) / 100 : Infinity,
    );
    dragged = false;
  });
  from.addEventListener("change", () =>
    zoomTo(from.value ? instant(from.value) : -Infinity, zoom.to),
  );
  to.addEventListener("change", () =>
    zoomTo(zoom.from, to.value ? instant(to.value) + DAY - 1 : Infinity),
  );
  reset.addEventListener("click", () => zoomTo(-Infinity, Infinity));
  show();
}

/**
 * The area between two curves as one shape, which leaves no seams, and its edges, which make the
 * axis fit the part in view.
 * @param {number[]} at @param {TimeBand} band
 */
function bandSeries(at, { low, high, colour }) {
  const edges = [low, high].map((values) => dated(at, values));
  const area = {
    type: "custom",
    data: [[at[0], at[at.length - 1]]],
    encode: { x: [0, 1], y: -1 },
    clip: true,
    tooltip: { show: false },
    /** @type {RenderItem} */
    renderItem({ coordSys }, api) {
      const [lower, upper] = edges.map((edge) =>
        edge
          .filter((point) => point.every(known))
          .map((point) => api.coord(point))
          .filter(([x]) => x > coordSys.x - 1 && x < coordSys.x + coordSys.width + 1),
      );
      const points = [...lower, ...upper.reverse()];
      return { type: "polygon", shape: { points }, style: { fill: colour } };
    },
  };
  return [area, ...edges.map((edge) => lineSeries(edge, colour, { width: 0 }))].map((series) => ({
    ...series,
    silent: true,
    z: 1,
  }));
}
