// Price forecasts, and their parts.

import { BLUE, INK, ORANGE, PALE_BLUE } from "./charts.js";
import { known, minus, percent, rounded, shortTime } from "./format.js";
import {
  armChoice,
  block,
  choose,
  element,
  extremesOf,
  figure,
  footnote,
  noteMissingSymbols,
  noteThinning,
  symbolChoice,
} from "./layout.js";
import { overview, results } from "./results.js";
import { drawNetValue, drawRisk } from "./risk.js";
import { timeChart } from "./time.js";

/** @param {HTMLElement} host */
export function drawForecasts(host) {
  const views = results.forecasts;
  const choices = [
    armChoice(views.flatMap((view) => view.tracks.map((track) => track.arm))),
    symbolChoice(views),
    {
      label: "Period",
      options: views.some((view) => view.training.times.length > 0)
        ? ["test", "training"]
        : ["test"],
    },
  ];
  choose(host, choices, (body, arm, symbol, period) => {
    const view = /** @type {ForecastView} */ (
      views.find((candidate) => candidate.symbol === symbol)
    );
    const track = view.tracks.find((candidate) => candidate.arm === arm);
    if (!track)
      return body.append(element("p", "quiet", "This arm has no forecasts for this symbol."));
    if (arm !== overview.noSkill) explainFlatLine(body, view, track);
    if (period === "test") {
      drawPredictions(body, "test", view.test, track.predicted, intervalOf(view, track));
      noteTestDates(body, view);
      drawContributions(body, view.test, track);
    } else {
      drawPredictions(body, "training", view.training, track.fitted, null);
      footnote(
        body,
        "Only the latest dates of the first fold's training are kept, for the first four symbols.",
      );
    }
    drawNetValue(body, view, track);
    drawRisk(body, view);
  });
  noteMissingSymbols(host, views, "forecasts.csv, net_value.csv and risk.csv have them all.");
}

/** @param {HTMLElement} parent @param {ForecastView} view @param {Track} track */
function explainFlatLine(parent, { symbol, test }, { arm, predicted }) {
  const card = results.cards.find((one) => one.arm === arm && [symbol, ""].includes(one.symbol));
  const untrained = card?.facts["chosen epoch"]?.includes("untrained");
  const flat = test.times.filter((_, index) => predicted[index] === test.last[index]);
  const remarks = [
    untrained &&
      `${arm} stayed untrained in fold ${card?.fold}, so what you see are its first weights.`,
    flat.length > test.times.length / 20 &&
      `It forecasts no change on ${percent(flat.length / test.times.length, 2)} of the test dates shown, as an untrained network does, and the sign rule then stays out of the market.`,
  ].filter(Boolean);
  if (remarks.length > 0) parent.append(element("p", "notice", remarks.join(" ")));
}

/** @param {HTMLElement} parent @param {ForecastView} view */
function noteTestDates(parent, { test, testRows, curveTimes }) {
  if (testRows) noteThinning(parent, test.times.length, testRows, extremesOf("forecasts.csv"));
  else
    footnote(
      parent,
      `This run is of format 1: it kept test dates from ${shortTime(test.times[0])}, and sampled net values at ${curveTimes.length} dates, which can miss a trough. Run it again to see all.`,
    );
}

/** @param {ForecastView} view @param {Track} track @returns {ForecastInterval} */
function intervalOf(view, track) {
  const rows = [...results.symbolScores, ...results.matrix].filter((row) => row.arm === track.arm);
  const row = rows.find((one) => one.symbol === view.symbol) ?? rows.find((one) => !one.symbol);
  const coverage = row?.scores.find((score) => score.metric === "coverage")?.mean;
  const whose = row?.symbol || overview.symbols.length === 1 ? view.symbol : "all symbols";
  return {
    ...track,
    level: view.intervalLevel,
    coverage: known(coverage)
      ? `Over the test rows of ${whose}, the interval held ${percent(coverage, 2)} of the closes (the mean over folds and seeds).`
      : "",
  };
}

/**
 * @param {HTMLElement} parent @param {string} name @param {Period} period @param {Maybe[]} predicted
 * @param {ForecastInterval | null} interval
 */
function drawPredictions(parent, name, period, predicted, interval) {
  if (predicted.length === 0)
    return parent.append(element("p", "quiet", `There are no ${name} forecasts to show.`));
  const grid = block(parent, "pair");
  /** @param {(prices: Maybe[]) => Maybe[]} as */
  const plot = (as) => ({
    signals: period.outcomeTimes ? period.times : undefined,
    curves: [
      { label: "actual", values: as(period.actual), colour: INK, width: 1 },
      { label: "predicted", values: as(predicted), colour: ORANGE },
    ],
    band: interval && {
      label: `${percent(interval.level)} interval`,
      low: as(interval.low),
      high: as(interval.high),
      colour: PALE_BLUE,
    },
  });
  const levels = figure(
    grid,
    `Levels, ${name} period`,
    `${
      period.outcomeTimes
        ? "Each close stands at its own date, beside the forecast that was made of it. The signal's date is the time in forecasts.csv."
        : "Each point stands at the date of its signal, and shows the close that came at the horizon after it."
    } Drag a slider or type dates to zoom every chart.`,
  );
  const changes = figure(
    grid,
    `Changes, ${name} period`,
    `The same, less the close at the signal. ${interval?.coverage || "A forecast that hugs zero claims to know little."}`,
  );
  timeChart(levels, period.outcomeTimes ?? period.times, {
    axis: "Close (price units)",
    ...plot((prices) => prices),
  });
  timeChart(changes, period.outcomeTimes ?? period.times, {
    axis: "Change (price units)",
    ...plot((prices) => prices.map((price, index) => minus(price, period.last[index]))),
  });
}

/** @param {HTMLElement} parent @param {Period} period @param {Track} track */
function drawContributions(parent, period, track) {
  if (!track.global.some(known)) return;
  const box = figure(
    parent,
    "Global and local contributions",
    `What each branch adds to the forecast, at the date of its ${period.outcomeTimes ? "outcome" : "signal"}. The global part is the trend and the local part the cycles; with the paper's decoder, both are Shapley values. This describes the model, not the market.`,
  );
  // The trend holds the price's level, and on one axis would flatten the cycles.
  const grid = block(box, "pair");
  for (const curve of [
    { label: "global branch", values: track.global, colour: BLUE },
    { label: "local branch", values: track.local, colour: ORANGE },
  ])
    timeChart(block(grid), period.outcomeTimes ?? period.times, {
      signals: period.outcomeTimes ? period.times : undefined,
      axis: "Contribution (price units)",
      curves: [curve],
      height: 240,
      format: (value) => rounded(value),
    });
}
