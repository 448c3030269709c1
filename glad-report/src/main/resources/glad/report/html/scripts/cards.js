// Model cards: facts, training curves and the projection of the embeddings.

import { BLUE, PALETTE, SHAPES, chart, lineSeries, tooltip, xAxis, yAxis } from "./charts.js";
import {
  OUTCOME_MEANING,
  counted,
  distinct,
  known,
  largest,
  outcomeName,
  percent,
  rounded,
} from "./format.js";
import { block, chooseItem, element, figure, legend, noteMissingSymbols } from "./layout.js";
import { overview, results } from "./results.js";

/** The groups into which a projection puts outcomes that are numbers. */
const THIRDS = ["low", "middle", "high"];

/**
 * Lets the reader pick one of the cards; it opens on the first that has the most to show.
 * @param {HTMLElement} host @param {Card[]} cards @param {(body: HTMLElement, card: Card) => void} draw
 */
export function chooseCard(host, cards, draw) {
  /** @param {Card} card */
  const name = (card) => (card.symbol ? `${card.arm} · ${card.symbol}` : card.arm);
  /** @param {Card} card */
  const richness = (card) => card.curves.length + card.shapelets.length / 100;
  const [richest] = [...cards].sort((a, b) => richness(b) - richness(a));
  chooseItem(host, "Arm", cards, name, draw, richest);
  noteMissingSymbols(host, cards, "To see another, run the study on it alone.");
}

/** @param {HTMLElement} host */
export function drawCards(host) {
  chooseCard(host, results.cards, (body, card) => {
    const grid = block(body, card.projection && card.curves.length > 0 ? "pair three" : "pair");
    const type = overview.arms.find((arm) => arm.name === card.arm)?.type;
    const facts = figure(
      grid,
      card.arm,
      [type, card.symbol, `fold ${card.fold}`].filter(Boolean).join(" · "),
    );
    const entries = Object.entries(card.facts).flatMap(([name, value]) => [
      element("dt", "", name),
      element("dd", "", value),
    ]);
    facts.append(element("dl", "facts sentence-case", ...entries));
    if (card.projection) drawProjection(grid, card.projection);
    if (card.curves.length > 0) drawCurves(grid, card.curves);
    if (card.lags) drawLags(body, card.lags);
  });
}

/** @param {HTMLElement} parent @param {Lags} lags */
function drawLags(parent, { barsAgo, change }) {
  // A logarithmic axis has no place for a bar that moves nothing.
  const points = barsAgo.map((ago, index) => [ago, change[index] || null]);
  if (!change.some(Boolean)) return;
  const least = Math.min(...change.filter(known).filter(Boolean));
  const box = figure(
    parent,
    "What it looks at",
    "How far the prediction moves when one large bar is placed so many bars ago. In daily bars, a quarterly rhythm would show just short of 63, 126 and 189. A network's layout makes steps too, so compare it with an untrained one.",
  );
  chart(box, 260, {
    xAxis: { ...xAxis("Bars ago"), minInterval: 1 },
    yAxis: {
      ...yAxis("Mean move (log scale)", (value) => rounded(value, 2)),
      type: "log",
      min: least / 1.5,
      max: 1.5 * largest(change),
    },
    tooltip: tooltip(
      ([{ value }]) => [`${value[0]} bars ago`, ["Mean move", rounded(value[1], 3)]],
      "axis",
    ),
    series: lineSeries(points, BLUE),
  });
}

/** @param {HTMLElement} parent @param {Curve[]} curves */
function drawCurves(parent, curves) {
  const box = figure(
    parent,
    "Training curve",
    "How the fit progressed. A falling loss shows that it learned its task, not that it predicts the test rows.",
  );
  chooseItem(box, "Curve", curves, (curve) => curve.name, curveChart);
}

/** @param {HTMLElement} parent @param {Curve} curve */
function curveChart(parent, curve) {
  chart(parent, 260, {
    xAxis: { ...xAxis("Training step"), minInterval: 1 },
    yAxis: yAxis("Value, in the objective's own units"),
    tooltip: tooltip(
      ([{ value }]) => [`Step ${value[0]}`, [curve.name, rounded(value[1])]],
      "axis",
    ),
    series: lineSeries(
      curve.steps.map((step, index) => [step, curve.values[index]]),
      BLUE,
    ),
  });
}

/** @param {HTMLElement} parent @param {Projection} projection */
function drawProjection(parent, { x, y, outcomes, explained }) {
  const box = figure(
    parent,
    "The embedding in two dimensions",
    `${counted(outcomes.length)} test windows on the training embeddings' first two principal axes. Mixed colours mean that these two axes do not separate the outcomes. ${OUTCOME_MEANING}`,
  );
  const classes = distinct(outcomes)
    .sort(
      (a, b) =>
        THIRDS.indexOf(a) - THIRDS.indexOf(b) || a.localeCompare(b, "en", { numeric: true }),
    )
    .map((label, index) => ({
      label,
      colour: PALETTE[index % PALETTE.length],
      shape: SHAPES[index % SHAPES.length],
    }));
  const styles = new Map(classes.map((style) => [style.label, style]));
  chart(box, 280, {
    xAxis: xAxis(`Axis 1 (${percent(explained[0], 2)} of variance)`),
    yAxis: yAxis(`Axis 2 (${percent(explained[1], 2)} of variance)`),
    tooltip: tooltip(({ dataIndex }) => [
      outcomeName(outcomes[dataIndex]),
      ["Axis 1", rounded(x[dataIndex], 3)],
      ["Axis 2", rounded(y[dataIndex], 3)],
    ]),
    // One series in row order, so that no class is painted over the others.
    series: {
      type: "scatter",
      symbolSize: outcomes.length > 200 ? 5.5 : 7.5,
      progressive: 0,
      clip: false,
      data: outcomes.map((outcome, index) => ({
        value: [x[index], y[index]],
        symbol: styles.get(outcome)?.shape,
        itemStyle: { color: styles.get(outcome)?.colour, opacity: 0.7 },
      })),
    },
  });
  legend(
    box,
    classes.map((style) => ({ ...style, label: outcomeName(style.label) })),
  );
}
