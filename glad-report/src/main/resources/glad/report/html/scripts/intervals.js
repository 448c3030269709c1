// Rows of points with intervals: the forest plot and the ablation.

import {
  AXIS_NAME,
  CARD,
  FONT,
  INK,
  MUTED,
  PAPER,
  SHAPES,
  chart,
  referenceLine,
  tooltip,
  xAxis,
} from "./charts.js";
import { distinct, known, largest } from "./format.js";
import { element } from "./layout.js";

const LINE_HEIGHT = 15;
const ROW_PADDING = 10;

/**
 * Draws panels side by side, with one row per arm and within it one line per head.
 * @param {HTMLElement} parent @param {IntervalRow[]} rows @param {IntervalPanel[]} panels
 */
export function intervalPlot(parent, rows, panels) {
  const marks = panels.flatMap((panel) => panel.marks);
  const heads = distinct(marks.map((mark) => mark.head)).filter(Boolean);
  const rowHeight = Math.max(rows.length > 10 ? 24 : 34, heads.length * LINE_HEIGHT + ROW_PADDING);
  const top = panels.some((panel) => panel.title) ? 24 : 4;
  const bottom = 48;
  const width = parent.clientWidth;
  const names = nameColumn(rows, width);
  const gap = 64;
  const panelWidth = (width - names.width - 32 - gap * (panels.length - 1)) / panels.length;
  /** @param {number} pixels */
  const share = (pixels) => `${(100 * pixels) / width}%`;
  const lefts = panels.map((_, index) => names.width + index * (panelWidth + gap));

  /** @param {IntervalMark} mark in rows from the top */
  const position = (mark) => {
    const offset = mark.head ? heads.indexOf(mark.head) - (heads.length - 1) / 2 : 0;
    return rows.findIndex((row) => row.arm === mark.arm) + 0.5 + (offset * LINE_HEIGHT) / rowHeight;
  };
  /** @param {string} head */
  const shape = (head) => SHAPES[Math.max(0, heads.indexOf(head)) % SHAPES.length];

  chart(parent, top + rows.length * rowHeight + bottom, {
    grid: lefts.map((left) => ({ left: share(left), width: share(panelWidth), top, bottom })),
    title: panels.map((panel, index) => ({
      text: panel.title,
      left: share(lefts[index]),
      padding: [2, 0],
      textStyle: {
        color: INK,
        fontSize: 12,
        fontWeight: 600,
        width: panelWidth,
        overflow: "truncate",
      },
    })),
    xAxis: panels.map((panel, gridIndex) => ({
      ...xAxis(panel.axis, panel.tick),
      // On a phone, the axis's name needs the room under the arms' names too.
      nameTextStyle: { ...AXIS_NAME, padding: [0, width < 500 ? names.width : 0, 0, 0] },
      gridIndex,
      splitNumber: Math.max(2, Math.floor(panelWidth / 85)),
      // A margin keeps zero off the edge; on scores it would invent accuracies above 1.
      boundaryGap: panel.reference === 0 ? ["3%", "3%"] : [0, 0],
    })),
    yAxis: panels.map((_, gridIndex) => ({
      gridIndex,
      type: "value",
      min: 0,
      max: rows.length,
      inverse: true,
      show: false,
    })),
    tooltip: tooltip((hovered) => hovered.data.describe()),
    series: panels.flatMap((panel, index) =>
      [
        rowSeries(rows, panel, index === 0 ? names : null),
        whiskerSeries(panel, position),
        pointSeries(panel, position, shape),
      ].map((series) => ({ ...series, xAxisIndex: index, yAxisIndex: index })),
    ),
  });
  return heads.length < 2
    ? []
    : heads.map((head) => ({ label: head, colour: INK, shape: shape(head) }));
}

/** Room for the arms' names, and for their groups' where the page is wide. @param {IntervalRow[]} rows @param {number} width */
function nameColumn(rows, width) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  ruler.font = `500 12px ${FONT}`;
  const arm = Math.min(
    0.3 * width,
    largest(rows.map((row) => ruler.measureText(row.arm).width)) + 4,
  );
  const group = width > 560 && rows.some((row) => row.group) ? 100 : 0;
  /** Long names tend to differ at their ends, so the middle gives way. @param {string} name */
  const fitted = (name) => {
    const letters = [...name];
    let text = name;
    for (let half = letters.length >> 1; half > 0 && ruler.measureText(text).width > arm; half--)
      text = `${letters.slice(0, half).join("")}…${letters.slice(-half).join("")}`;
    return text;
  };
  return { fitted, group, width: arm + group + 16 };
}

/**
 * The stripes, names, remarks and reference line behind a panel's marks.
 * @param {IntervalRow[]} rows @param {IntervalPanel} panel @param {ReturnType<typeof nameColumn> | null} names
 */
function rowSeries(rows, panel, names) {
  const anchor = panel.reference ?? panel.marks.map((mark) => mark.value).find(known) ?? 0;
  return {
    type: "custom",
    silent: true,
    z: -1,
    data: rows.map((_, index) => [anchor, index]),
    markLine: known(panel.reference) ? referenceLine({ xAxis: panel.reference }) : undefined,
    /** @type {RenderItem} */
    renderItem({ dataIndex, coordSys }) {
      const row = rows[dataIndex];
      const height = coordSys.height / rows.length;
      const y = coordSys.y + dataIndex * height;
      /** @param {string} text @param {number} x @param {ChartOption} style */
      const label = (text, x, style) => ({
        type: "text",
        style: {
          text,
          x,
          y: y + height / 2,
          verticalAlign: "middle",
          fontFamily: FONT,
          fontSize: 12,
          ...style,
        },
      });
      const left = names ? 0 : coordSys.x;
      /** @type {ChartOption[]} */
      const children = [
        {
          type: "rect",
          shape: { x: left, y, width: coordSys.x + coordSys.width - left, height },
          style: { fill: dataIndex % 2 ? "none" : PAPER },
        },
      ];
      if (names)
        children.push(
          label(names.fitted(row.arm), names.group + 6, { fill: INK, fontWeight: 500 }),
        );
      if (names?.group && row.group && row.group !== rows[dataIndex - 1]?.group)
        children.push(label(row.group, 6, { fill: MUTED }));
      if (!panel.marks.some((mark) => mark.arm === row.arm && known(mark.value))) {
        children.push(
          label(panel.absent(row.arm), coordSys.x + 6, {
            fill: MUTED,
            fontSize: 11,
            fontStyle: "italic",
          }),
        );
      }
      return { type: "group", children };
    },
  };
}

/** @param {IntervalPanel} panel @param {(mark: IntervalMark) => number} position */
function whiskerSeries(panel, position) {
  const spans = [...(panel.bands ?? []), ...panel.marks].filter(
    (mark) => known(mark.low) && known(mark.high),
  );
  return {
    type: "custom",
    silent: true,
    data: spans.map((mark) => [mark.low, mark.high, position(mark)]),
    encode: { x: [0, 1], y: 2 },
    /** @type {RenderItem} */
    renderItem({ dataIndex }, api) {
      const mark = spans[dataIndex];
      const [low, y] = api.coord([mark.low, position(mark)]);
      const [high] = api.coord([mark.high, position(mark)]);
      const band = panel.bands?.includes(mark);
      // A range of one value must still show.
      const margin = band ? Math.max(0, 2.5 - (high - low) / 2) : 0;
      return {
        type: "line",
        shape: { x1: low - margin, y1: y, x2: high + margin, y2: y },
        style: { stroke: mark.colour, lineWidth: band ? 13 : 2 },
      };
    },
  };
}

/** @param {IntervalPanel} panel @param {(mark: IntervalMark) => number} position @param {(head: string) => string} shape */
function pointSeries(panel, position, shape) {
  return {
    type: "scatter",
    z: 6,
    // Rounding can put a point at the axis's end, such as a perfect score, just outside the plot.
    clip: false,
    symbolSize: 8.5,
    data: panel.marks
      .filter((mark) => known(mark.value))
      .map((mark) => ({
        value: [mark.value, position(mark)],
        symbol: shape(mark.head),
        itemStyle: {
          color: mark.hollow ? CARD : mark.colour,
          borderColor: mark.colour,
          borderWidth: 1.6,
          opacity: 1,
        },
        describe: mark.describe,
      })),
  };
}
