// Small charts of single windows: neighbours, false neighbours and shapelets.

import { chooseCard } from "./cards.js";
import {
  BLUE,
  FAINT,
  GREY,
  INK,
  ORANGE,
  PALE_BLUE,
  chart,
  lineSeries,
  tooltip,
  yAxis,
} from "./charts.js";
import {
  OUTCOME_MEANING,
  counted,
  known,
  largest,
  minus,
  outcomeName,
  rounded,
  shortTime,
} from "./format.js";
import { block, choose, element, figure, footnote, legend } from "./layout.js";
import { results } from "./results.js";

const SHAPELETS_PER_PAGE = 3;
const CANDLE_LEGEND = [
  { label: "bar closed up", colour: PALE_BLUE, shape: "area" },
  { label: "bar closed down", colour: INK, shape: "area" },
];

/** A row of small charts. @param {HTMLElement} parent @param {number} columns */
function strip(parent, columns) {
  const row = block(parent, "strip");
  row.style.setProperty("--columns", String(columns));
  return row;
}

/**
 * A window's caption, under which its charts go.
 * @param {HTMLElement} parent @param {Sketch} window @param {string} role
 * @param {{subject?: boolean, unlike?: Sketch, shaded?: string}} [look] marks the row's subject or an
 *     outcome unlike its, and dates the shaded bars
 */
function sketchBox(parent, window, role, { subject, unlike, shaded } = {}) {
  const when = results.dated ? shortTime(window.time) : `case ${window.time}`;
  const differs = unlike !== undefined && unlike.outcome !== window.outcome;
  const outcome = element(
    "span",
    differs ? "differs" : "",
    `${differs ? "≠ " : ""}${outcomeName(window.outcome)}`,
  );
  const box = block(parent, subject ? "sketch subject" : "sketch");
  box.append(
    element("p", "", element("strong", "", when), outcome),
    element("p", "", element("span", "", role), element("span", "", window.symbol)),
  );
  if (shaded) box.append(element("p", "", shaded));
  return box;
}

/** @param {HTMLElement} parent @param {number} height @param {number} steps @param {ChartOption[]} series */
function sketchChart(parent, height, steps, series) {
  const y = yAxis("", (value) => rounded(value, Math.abs(value) < 10 ? 3 : 4));
  chart(parent, height, {
    grid: { left: 44, right: 2, top: 10, bottom: 8 },
    xAxis: {
      type: "category",
      show: false,
      data: Array.from({ length: steps }, (_, step) => String(step)),
    },
    yAxis: {
      ...y,
      // Only the extremes are marked, which leaves the whole height to the data.
      min: "dataMin",
      max: "dataMax",
      interval: Number.MAX_SAFE_INTEGER,
      axisLabel: { ...y.axisLabel, fontSize: 10, margin: 4 },
      splitLine: { lineStyle: { color: FAINT } },
    },
    tooltip: tooltip(
      ([{ dataIndex }]) => [`Step ${dataIndex + 1} of ${steps}`, ...valuesAt(series[0], dataIndex)],
      "axis",
    ),
    series: series.map((one, index) => ({ ...one, silent: index > 0 })),
  });
}

/** @param {ChartOption} series of candles or of a line @param {number} step @returns {[string, string][]} */
function valuesAt({ data }, step) {
  const values = [/** @type {(Maybe | Maybe[])[]} */ (data)[step]].flat();
  const names = values.length > 1 ? ["open", "close", "low", "high"] : ["value"];
  return names.map((name, index) => [name, rounded(values[index], 6)]);
}

/** @param {Sketch} window */
function candleSeries(window) {
  return {
    type: "candlestick",
    data: window.candles.map(([open, high, low, close]) => [open, close, low, high]),
    barWidth: "60%",
    large: false,
    itemStyle: {
      color: PALE_BLUE,
      borderColor: BLUE,
      color0: INK,
      borderColor0: INK,
      borderWidth: 0.8,
    },
  };
}

/** @param {HTMLElement} box @param {Sketch} window */
function drawWindow(box, window) {
  if (window.candles.length > 0)
    sketchChart(box, 104, window.candles.length, [candleSeries(window)]);
  else sketchChart(box, 104, window.line.length, [lineSeries(window.line, INK, { width: 1.2 })]);
}

/** @param {HTMLElement} row @param {Neighbourhood} group @param {Card} card */
function drawNeighbourhood(row, { window, nearest, reason }, card) {
  // Numbers always differ; the projection then names their thirds instead.
  const unlike = card.projection?.outcomes.includes(window.outcome) ? window : undefined;
  drawWindow(sketchBox(row, window, "test", { subject: true }), window);
  for (const neighbour of nearest) {
    const role = `${reason || "training"}, distance ${rounded(neighbour.distance, 2)}`;
    drawWindow(sketchBox(row, neighbour.window, role, { unlike }), neighbour.window);
  }
}

/**
 * Says among which windows "closest" was sought.
 * @param {HTMLElement} parent @param {Card} card @param {"training" | "test"} part
 */
function noteSample(parent, { searched, fold }, part) {
  if (!searched)
    return footnote(parent, `The closest were sought in a sample of the ${part} windows.`);
  const [count, whole] = [searched[part], part === "test" ? searched.ofTest : searched.ofTraining];
  footnote(
    parent,
    count < whole
      ? `These are the closest in a random sample of ${counted(count)} of the ${counted(whole)} ${part} windows of fold ${fold}; closer ones may exist.`
      : `These are the closest of all ${counted(whole)} ${part} windows of fold ${fold}.`,
  );
}

/** @param {HTMLElement} host */
export function drawNeighbours(host) {
  const cards = results.cards.filter(
    (card) => card.neighbours.length + card.falseNeighbours.length > 0,
  );
  const axes = results.dated
    ? "Candles show price, bar by bar, up to the decision's date, which stands beside its outcome."
    : "Lines show a case's first channel, step by step.";
  chooseCard(host, cards, (body, card) => {
    const key = results.dated ? CANDLE_LEGEND : [];
    if (card.neighbours.length > 0) {
      const box = figure(
        body,
        "Nearest neighbours",
        `Each row starts with a test window; a useful embedding finds neighbours with its outcome. ${axes} Distance is in standard deviations of the embedding. ${OUTCOME_MEANING}`,
      );
      const columns = Math.max(
        4,
        1 + largest(card.neighbours.map((group) => group.nearest.length)),
      );
      for (const group of card.neighbours) drawNeighbourhood(strip(box, columns), group, card);
      legend(box, key);
      noteSample(box, card, "training");
    }
    if (card.falseNeighbours.length > 0) {
      const box = figure(
        body,
        "False neighbours",
        `Pairs that are close in the embedding but have another outcome or shape: what this arm cannot tell apart. ${axes}${card.projection?.outcomes.includes("middle") ? " A number is another outcome if it lies in another third of the target's values; volatility is taken relative to the symbol's own past year." : ""}`,
      );
      let row = box;
      card.falseNeighbours.forEach((pair, index) => {
        if (index % 2 === 0) row = strip(box, 4);
        drawNeighbourhood(row, pair, card);
      });
      noteSample(box, card, "training");
    }
  });
}

/** @param {HTMLElement} host */
export function drawShapelets(host) {
  chooseCard(
    host,
    results.cards.filter((card) => card.shapelets.length > 0),
    (outer, card) => {
      const { shapelets } = card;
      const box = figure(
        outer,
        "Origin and closest matches",
        "Orange is the shapelet, on the training window that it was cut from and on its closest matches in test windows. Grey is its channel as the encoder sees it, step by step; distance is a mean square.",
      );
      const starts = shapelets
        .map((_, index) => String(index))
        .filter((index) => Number(index) % SHAPELETS_PER_PAGE === 0);
      /** @param {string} start */
      const name = (start) =>
        `${Number(start) + 1} to ${Math.min(shapelets.length, Number(start) + SHAPELETS_PER_PAGE)} of ${shapelets.length}`;
      choose(box, [{ label: "Show", options: starts, name }], (body, start) => {
        for (const shapelet of shapelets.slice(Number(start), Number(start) + SHAPELETS_PER_PAGE))
          drawShapelet(body, shapelet);
      });
      noteSample(box, card, "test");
    },
  );
}

/** @param {HTMLElement} parent @param {Shapelet} shapelet */
function drawShapelet(parent, shapelet) {
  const { name, channel, values, dilation, normalised, quality, source, matches } = shapelet;
  const traits = [
    `channel ${channel}`,
    `${values.length} steps`,
    dilation > 1 && `dilation ${dilation}`,
    normalised && "z-normalised",
    `selection score ${rounded(quality, 3)}`,
  ];
  parent.append(element("h4", "", name, element("span", "", traits.filter(Boolean).join(" · "))));
  const row = strip(parent, Math.max(3, 1 + matches.length));
  if (source) {
    drawMatch(
      sketchBox(row, source.window, "cut from training", {
        subject: true,
        shaded: matchedDates(source),
      }),
      shapelet,
      source,
    );
  } else {
    const box = block(row, "sketch subject");
    box.append(element("p", "", "not cut from a window"));
    sketchChart(box, 104, values.length, [lineSeries(values, ORANGE, { width: 2 })]);
  }
  for (const match of matches)
    drawMatch(
      sketchBox(row, match.window, `test, distance ${rounded(match.distance, 2)}`, {
        shaded: matchedDates(match),
      }),
      shapelet,
      match,
    );
}

/** Cases, and runs of format 1, have none. @param {Match} match */
const matchedDates = ({ from, to }) =>
  from && to ? `shaded: ${shortTime(from)} to ${shortTime(to)}` : undefined;

/** The candles with the matched bars shaded, above the channel with the shapelet on it. @param {HTMLElement} box @param {Shapelet} shapelet @param {Match} match */
function drawMatch(box, { values, dilation, normalised }, { window, start }) {
  const steps = values.map((_, index) => start + index * dilation);
  const covered = [
    { xAxis: Math.max(0, start) },
    {
      xAxis: Math.min(
        steps[steps.length - 1],
        Math.max(window.candles.length, window.line.length) - 1,
      ),
    },
  ];
  const markArea = {
    silent: true,
    itemStyle: { color: "rgba(230, 120, 20, 0.14)" },
    data: [covered],
  };
  if (window.candles.length > 0)
    sketchChart(box, 84, window.candles.length, [{ ...candleSeries(window), markArea }]);
  if (window.line.length === 0) return;
  const placed = normalised
    ? onScaleOf(
        values,
        steps.map((step) => window.line[step]),
      )
    : values;
  const points = steps
    .map((step, index) => [step, placed[index]])
    .filter((_, index) => known(window.line[steps[index]]));
  sketchChart(box, 84, window.line.length, [
    lineSeries(window.line, GREY, { width: 1.2 }),
    {
      ...lineSeries(points, ORANGE, { width: 2 }),
      showSymbol: dilation > 1,
      symbol: "circle",
      symbolSize: 4,
    },
  ]);
}

/** A z-normalised shape, given the mean and deviation of what it matched. @param {Maybe[]} shape @param {Maybe[]} matched */
function onScaleOf(shape, matched) {
  /** @param {Maybe[]} all */
  const moments = (all) => {
    const values = all.filter(known);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return {
      mean,
      deviation: Math.sqrt(
        values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length,
      ),
    };
  };
  const from = moments(shape);
  const to = moments(matched);
  return shape.map(
    (value) => to.mean + ((minus(value, from.mean) ?? 0) * to.deviation) / (from.deviation || 1),
  );
}
