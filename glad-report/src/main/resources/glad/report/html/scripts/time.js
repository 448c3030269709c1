// Curves over time.

import { BAND, CARD, MUTED, armStyle, xAxis } from "./charts.js";
import { curveChart, curveLegend } from "./curves.js";
import { distinct, instant, shortTime } from "./format.js";
import { connectZoom, inView } from "./zoom.js";

/** @param {string} name */
export function timeAxis(name) {
  const axis = xAxis(name);
  const formatter = { year: "{yyyy}", month: "{MMM} {yyyy}", day: "{d} {MMM}", hour: "{HH}:{mm}" };
  // ECharts counts a label's padding against overlaps only if the label has a background.
  const spaced = { padding: [0, 5], backgroundColor: "transparent" };
  return { ...axis, type: "time", axisLabel: { ...axis.axisLabel, ...spaced, formatter } };
}

/**
 * Curves with an optional band behind them, a slider, the dates in view and a legend.
 * @param {HTMLElement} box @param {string[]} times @param {Plot & {signals?: string[]}} plot `signals` are the dates of
 *   the decisions, if points stand at those of their outcomes
 */
export function timeChart(box, times, plot) {
  const at = times.map(instant);
  // Older run folders kept other dates for each curve, and filtering would leave some with none.
  const ragged = plot.curves.some((curve) => curve.values.includes(undefined));
  const { signals } = plot;
  const drawn = curveChart(box, at, plot, {
    xAxis: timeAxis(""),
    // The weak filter keeps a band, whose one item spans all dates.
    dataZoom: { ...slider(inView(at)), filterMode: ragged ? "none" : "weakFilter" },
    inView: () => inView(at),
    absent: "not kept",
    describe: (index, rows) =>
      signals
        ? [shortTime(times[index]), ...rows, ["signal of", shortTime(signals[index])]]
        : [shortTime(times[index]), ...rows],
  });
  connectZoom(box, drawn, at);
  curveLegend(box, plot);
}

/**
 * Puts arms' curves on one axis. A value is undefined at a date that its curve lacks.
 * @param {{label: string, times: string[], values: Maybe[]}[]} separate
 */
export function mergeDates(separate) {
  const times = distinct(separate.flatMap((curve) => curve.times)).sort(
    (a, b) => instant(a) - instant(b),
  );
  const curves = separate.map((curve) => {
    const byTime = new Map(curve.times.map((time, at) => [time, curve.values[at]]));
    return {
      label: curve.label,
      values: times.map((time) => byTime.get(time)),
      ...armStyle(curve.label),
    };
  });
  return { times, curves };
}

/** @param {{from: number, to: number}} view */
function slider({ from, to }) {
  const handleStyle = { color: CARD, borderColor: MUTED };
  const moveHandleStyle = { color: BAND };
  return {
    type: "slider",
    startValue: from,
    endValue: to,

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
