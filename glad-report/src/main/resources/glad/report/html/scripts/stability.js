// Gains by slice, losses under stress, and calibration.

import { BLUE, GREY, chart, lineSeries, tooltip, xAxis, yAxis } from "./charts.js";
import {
  UNDEFINED,
  armAndHead,
  capitalised,
  distinct,
  known,
  largest,
  gainScale,
  asShare,
  minus,
  percent,
  rounded,
} from "./format.js";
import { heatTable } from "./heat.js";
import { block, choose, element, figure, footnote, headChoice } from "./layout.js";
import { SYMBOL_LABEL, overview, results } from "./results.js";

/** Each way of slicing: its key, title, reading and, where it is not alphabetical, column order. */
const SLICINGS = [
  {
    by: "year",
    title: "By year",
    reading: "A dependable arm is blue in most years, not just in one.",
  },
  {
    by: "hour",
    title: "By hour",
    reading: "A gain in a few hours only may be nothing but the time of day.",
  },
  {
    by: "liquidity",
    title: "By liquidity",
    reading:
      "Thirds of each date's symbols by traded value. Skill in the low third is dear to trade.",
    order: ["low", "medium", "high"],
  },
  {
    by: "trend",
    title: "By trend",
    reading: "Thresholds come from training rows.",
    order: ["down", "flat", "up"],
  },
  {
    by: "volatility",
    title: "By volatility",
    reading: "Thresholds come from training rows.",
    order: ["low", "medium", "high"],
  },
  {
    by: "symbol",
    title: `By ${SYMBOL_LABEL.toLowerCase()}`,
    reading: "A dependable arm is blue in most columns.",
  },
  {
    by: "seed",
    title: "By seed",
    reading: "Columns that differ much mean that luck in training matters.",
  },
];

const SCENARIOS = new Map([
  ["price-scale", "every price times 100"],
  ["tick-rounding", "prices rounded to a tick of half a typical move"],
  ["wick-noise", "each wick's length times a random factor from 0.5 to 1.5"],
  ["added-trend", "a rise of a quarter of a typical move added to each bar"],
  ["scaled-volatility", "every move of the window's last 32 bars times 1.5"],
]);

const TALLY = "better in";

/** Up to this many columns, two tables fit side by side. */
const NARROW_COLUMNS = 6;

/** @param {HTMLElement} host */
export function drawStability(host) {
  const slices = results.diagnostics.stability.filter((slice) => slice.arm !== overview.noSkill);
  const stress = results.diagnostics.stress.filter((loss) => loss.arm !== overview.noSkill);
  const arms = distinct(slices.map((slice) => slice.arm));
  const comparable = arms.length > 1 && arms.includes(overview.baseline);
  const against = {
    label: "Against",
    options: [...(comparable ? [overview.baseline] : []), overview.noSkill],
  };
  choose(host, [against, headChoice([...slices, ...stress])], (body, reference, head) => {
    /** @param {{head: string}} row */
    const shown = (row) => row.head === head || row.head === "";
    const gains = gainsOver(reference, slices.filter(shown)).map((slice) => ({
      ...slice,
      gain: asShare(slice.gain, (slice.loss ?? 0) + (slice.gain ?? 0)),
    }));
    const wide = block(body);
    const narrow = block(body, "pair");
    for (const slicing of SLICINGS) {
      const own = gains.filter((slice) => slice.by === slicing.by);
      const columns = distinct(own.map((slice) => slice.slice));
      if (columns.length < 2) continue;
      if (slicing.order)
        columns.sort((a, b) => slicing.order.indexOf(a) - slicing.order.indexOf(b));
      drawSlices(columns.length > NARROW_COLUMNS ? wide : narrow, slicing, own, columns, reference);
    }
    drawStress(narrow, stress.filter(shown));
    // A ranking is scored across symbols, never on one.
    const scored = overview.symbols.length > 1 && results.rankings.length === 0;
    if (scored && slices.length > 0 && !slices.some((slice) => slice.by === "symbol"))
      footnote(body, "With this many symbols, only scores.csv lists each one.");
  });
}

/**
 * The other arms' gains over this one on the same rows.
 * @param {string} reference @param {Slice[]} slices of one head, with their gains over no skill
 */
function gainsOver(reference, slices) {
  if (reference === overview.noSkill) return slices;
  /** @param {Slice} slice */
  const part = (slice) => `${slice.by} ${slice.slice}`;
  const own = new Map(
    slices.filter((slice) => slice.arm === reference).map((slice) => [part(slice), slice.gain]),
  );
  return slices
    .filter((slice) => slice.arm !== reference)
    .map((slice) => ({ ...slice, gain: minus(slice.gain, own.get(part(slice))) }));
}

/**
 * @param {HTMLElement} parent @param {{title: string, reading: string}} slicing @param {Slice[]} slices
 * @param {string[]} columns @param {string} reference
 */
function drawSlices(parent, slicing, slices, columns, reference) {
  const gains = slices.map((slice) => slice.gain);
  const scale = gainScale(gains, columns.length > 2 * NARROW_COLUMNS ? 2 : 3);
  const most = largest(gains) || 1;
  const box = figure(
    parent,
    slicing.title,
    `Gain over ${reference === overview.noSkill ? "no skill" : reference} (${scale.unit}): blue is better, orange worse. ${slicing.reading}`,
  );
  const cells = slices.map(({ arm, slice, gain, loss, rows }) => ({
    row: arm,
    column: slice,
    text: known(gain) ? scale.cell(gain) : UNDEFINED,
    strength: (gain ?? 0) / most,
    detail: `loss ${rounded(loss)} on ${rounded(rows, 9)} rows`,
  }));
  const tallies = distinct(slices.map((slice) => slice.arm)).map((arm) => {
    const own = slices
      .filter((slice) => slice.arm === arm)
      .map((slice) => slice.gain)
      .filter(known);
    const text = `${own.filter((gain) => gain > 0).length}\u00a0of\u00a0${own.length}`;
    return { row: arm, column: TALLY, text, strength: 0, detail: text };
  });
  heatTable(box, "", [...tallies, ...cells], [TALLY, ...columns]);
}

/** @param {{loss: Maybe, lost: Maybe}} stressed */
const shareLost = ({ loss, lost }) => asShare(lost, minus(loss, lost));

/** @param {HTMLElement} parent @param {StressLoss[]} losses */
function drawStress(parent, losses) {
  if (losses.length === 0) return;
  const scale = gainScale(losses.map(shareLost));
  // Without a floor, rounding noise would get the darkest colour in a table where nothing was lost.
  const most =
    Math.max(
      largest(losses.map((loss) => loss.lost)),
      0.01 * largest(losses.map((loss) => loss.loss)),
    ) || 1;
  const box = figure(
    parent,
    "Under stress",
    `What an arm loses (${scale.unit}) when test windows are altered: orange means that the arm depends on what was changed.`,
  );
  const cells = losses.map(({ arm, scenario, loss, lost }) => ({
    row: arm,
    column: scenario.replace("-", " "),
    text: known(lost) ? scale.cell(shareLost({ loss, lost }) ?? 0) : UNDEFINED,
    strength: -(lost ?? 0) / most,
    detail: `loss ${rounded(loss)}`,
  }));
  heatTable(box, "", cells);
  const meanings = distinct(losses.map((loss) => loss.scenario)).map(
    (scenario) => `${scenario.replace("-", " ")}: ${SCENARIOS.get(scenario) ?? "see the manual"}`,
  );
  footnote(box, `The outcomes stay as they were. ${meanings.map(capitalised).join(". ")}.`);
}

/** @param {HTMLElement} host */
export function drawCalibration(host) {
  const curves = results.diagnostics.calibration.filter(
    (curve) => curve.arm !== overview.noSkill && curve.rows.length > 0,
  );
  if (curves.length === 0) return;
  const box = figure(
    host,
    "Calibration",
    "On the dashed diagonal, a stated probability comes true that often. Larger dots hold more test rows; small ones are noisy.",
  );
  choose(box, [headChoice(curves)], (body, head) => {
    const grid = block(body, "multiples");
    const shown = curves.filter((curve) => curve.head === head || curve.head === "");
    // All cells exist before any chart measures its own.
    const cells = shown.map((curve) =>
      grid.appendChild(
        element("div", "", Object.assign(element("h4", "", curve.arm), { title: curve.arm })),
      ),
    );
    shown.forEach((curve, index) => calibrationChart(cells[index], curve));
  });
}

/** @param {HTMLElement} parent @param {Calibration} curve */
function calibrationChart(parent, curve) {
  const most = largest(curve.rows) || 1;
  const unit = { min: 0, max: 1, interval: 0.5 };
  const points = curve.rows.map((rows, bin) => ({
    value: [curve.predicted[bin], curve.observed[bin]],
    symbolSize: 3 + 8 * Math.sqrt(rows / most),
  }));
  chart(parent, 190, {
    xAxis: { ...xAxis("Predicted", percent), ...unit },
    yAxis: { ...yAxis("Observed", percent), ...unit },
    grid: { left: 44, right: 22, top: 26, bottom: 42 },
    tooltip: tooltip(({ dataIndex: bin }) => [
      armAndHead(curve),
      ["Predicted", percent(curve.predicted[bin])],
      ["Observed", percent(curve.observed[bin])],
      ["Rows", rounded(curve.rows[bin], 9)],
    ]),
    series: [
      {
        ...lineSeries(
          [
            [0, 0],
            [1, 1],
          ],
          GREY,
          { width: 1, type: [4, 3] },
        ),
        silent: true,
      },
      { ...lineSeries(points, BLUE, { width: 1.2 }), showSymbol: true, symbol: "circle" },
    ],
  });
}
