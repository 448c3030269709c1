// Curves over time.

import {
  AXIS_NAME,
  BAND,
  CARD,
  MUTED,
  armStyle,
  chart,
  lineSeries,
  referenceLine,
  tooltip,
  xAxis,
  yAxis,
} from "./charts.js";
import { distinct, instant, known, rounded, shortTime } from "./format.js";
import { legend } from "./layout.js";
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
  // Older run folders kept other dates for each curve, and filtering would leave some with none.
  const ragged = curves.some((curve) => curve.values.includes(undefined));
  /** @param {Maybe} value */
  const reading = (value) => (value === undefined ? "not kept" : format(value));
  const pointsInView = () => {
    const { from, to } = inView(at);
    return at.flatMap((time, dataIndex) => {
      const seriesIndex = curves.findIndex((curve) => known(curve.values[dataIndex]));
      return time >= from && time <= to && seriesIndex >= 0 ? [{ seriesIndex, dataIndex }] : [];
    });
  };
  const drawn = chart(
    box,
    height,
    {
      grid: { left: 14, right: 24, top: 28, bottom: 32, containLabel: true },
      xAxis: { ...timeAxis(""), splitLine: { show: false } },
      yAxis: {
        ...yAxis(axis, format),
        nameTextStyle: { ...AXIS_NAME, align: "left", padding: [0, 0, 0, -28] },
      },
      // The weak filter keeps a band, whose one item spans all dates.
      dataZoom: { ...slider(inView(at)), filterMode: ragged ? "none" : "weakFilter" },
      tooltip: tooltip(([{ value }]) => {
        const index = at.lastIndexOf(value[0]);
        /** @type {[string, string][]} */
        const rows = curves.map((curve) => [curve.label, reading(curve.values[index])]);
        if (band)
          rows.push([band.label, `${format(band.low[index])} to ${format(band.high[index])}`]);
        if (plot.signals) rows.push(["signal of", shortTime(plot.signals[index])]);
        return [shortTime(times[index]), ...rows];
      }, "axis"),
      series: [...lines, ...(band ? bandSeries(at, band) : [])],
    },
    pointsInView,
  );
  connectZoom(box, drawn, at);
  legend(box, [
    ...curves.map((curve) => ({ ...curve, shape: curve.dashed ? "dashed" : "line" })),
    ...(band ? [{ ...band, shape: "area" }] : []),
  ]);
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
