// Curves with an optional band behind them, over dates or steps.

import { AXIS_NAME, chart, lineSeries, referenceLine, tooltip, yAxis } from "./charts.js";
import { known, rounded } from "./format.js";
import { legend } from "./layout.js";

/** @param {HTMLElement} box @param {number[]} at @param {Plot} plot @param {Frame} frame */
export function curveChart(box, at, plot, frame) {
  const { axis, format = (value) => rounded(value, 6), height = 280, reference } = plot;
  const { curves, band } = withValues(plot);
  const lines = curves.map(({ values, colour, width = 1.5, dashed }) => ({
    connectNulls: true,
    ...lineSeries(placed(at, values), colour, { width, type: dashed ? [4, 3] : "solid" }),
    markLine: known(reference) ? referenceLine({ yAxis: reference }) : undefined,
  }));
  /** @param {number} index */
  const readings = (index) => {
    /** @type {[string, string][]} */
    const rows = curves.map(({ label, values }) => [
      label,
      values[index] === undefined ? frame.absent : format(values[index]),
    ]);
    if (band && band.low[index] !== undefined)
      rows.push([band.label, `${format(band.low[index])} to ${format(band.high[index])}`]);
    return rows.filter(([, value]) => value);
  };
  const pointsInView = () => {
    const { from, to } = frame.inView?.() ?? { from: -Infinity, to: Infinity };
    return at.flatMap((place, dataIndex) => {
      const seriesIndex = curves.findIndex((curve) => known(curve.values[dataIndex]));
      return place >= from && place <= to && seriesIndex >= 0 ? [{ seriesIndex, dataIndex }] : [];
    });
  };
  return chart(
    box,
    height,
    {
      grid: { left: 14, right: 24, top: 28, bottom: 32, containLabel: true },
      xAxis: { ...frame.xAxis, splitLine: { show: false } },
      yAxis: {
        ...yAxis(axis, format),
        nameTextStyle: { ...AXIS_NAME, align: "left", padding: [0, 0, 0, -28] },
      },
      dataZoom: frame.dataZoom,
      tooltip: tooltip(([{ value }]) => {
        const index = at.lastIndexOf(value[0]);
        return frame.describe(index, readings(index));
      }, "axis"),
      series: [...lines, ...(band ? bandSeries(at, band) : [])],
    },
    pointsInView,
  );
}

/** @param {HTMLElement} box @param {Plot} plot */
export function curveLegend(box, plot) {
  const { curves, band } = withValues(plot);
  legend(box, [
    ...curves.map((curve) => ({ ...curve, shape: curve.dashed ? "dashed" : "line" })),
    ...(band ? [{ ...band, shape: "area" }] : []),
  ]);
}

/** @param {Plot} plot */
const withValues = ({ curves, band }) => ({
  curves: curves.filter((curve) => curve.values.some(known)),
  band: band?.low.some(known) ? band : null,
});

/** @param {number[]} at @param {Maybe[]} values */
const placed = (at, values) => at.map((place, index) => [place, values[index] ?? null]);

/**
 * The area between two curves as one shape, which leaves no seams, and its edges, which make the
 * axis fit the part in view.
 * @param {number[]} at @param {PlotBand} band
 */
function bandSeries(at, { low, high, colour }) {
  const edges = [low, high].map((values) => placed(at, values));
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
