// Predicted numbers, such as volatility, against what happened.

import { BLUE, GREY, ORANGE } from "./charts.js";
import { distinct, known, percent } from "./format.js";
import {
  armChoice,
  choose,
  extremesOf,
  figure,
  noteMissingSymbols,
  noteThinning,
  symbolChoice,
} from "./layout.js";
import { overview, results } from "./results.js";
import { timeChart } from "./time.js";

/** @param {HTMLElement} host */
export function drawNumbers(host) {
  const views = results.numbers;
  const choices = [
    armChoice(views.flatMap((view) => view.tracks.map((track) => track.arm))),
    { ...symbolChoice(views), name: (/** @type {string} */ symbol) => symbol || "Mean of all" },
  ];
  choose(host, choices, (body, arm, symbol) => {
    const view = /** @type {NumberView} */ (views.find((one) => one.symbol === symbol));
    const box = figure(
      body,
      view.volatility
        ? "Volatility forecasts against what happened"
        : "Predictions against what happened",
      [
        "Each point stands at the date of its prediction, and covers the horizon after it.",
        view.volatility &&
          "A forecast is of the logarithm, so it aims at a typical value and stays under the spikes.",
        !symbol && "Each date is the mean over the symbols that were scored on it.",
      ]
        .filter(Boolean)
        .join(" "),
    );
    const predicted = distinct([overview.baseline, arm]).flatMap((name) =>
      view.tracks
        .filter((track) => track.arm === name)
        .map((track) => ({
          label: name,
          values: track.predicted,
          colour: name === arm ? ORANGE : BLUE,
          width: 1.2,
        })),
    );
    timeChart(box, view.times, {
      ...unitsOf(view),
      curves: [{ label: "actual", values: view.actual, colour: GREY, width: 1 }, ...predicted],
      height: 340,
    });
    noteThinning(box, view.times.length, view.dates, extremesOf("predictions.csv"));
    noteMissingSymbols(box, views, "predictions.csv has them all.");
  });
}

/** The best arm's forecast for a symbol, as two parts that add up to it. @param {HTMLElement} host */
export function drawParts(host) {
  const views = results.numbers.filter((view) => view.market);
  if (views.length === 0) return;
  choose(host, [symbolChoice(views)], (body, symbol) => {
    const view = /** @type {NumberView} */ (views.find((one) => one.symbol === symbol));
    const { arm, predicted: market } = /** @type {NumberTrack} */ (view.market);
    const whole = view.tracks.find((track) => track.arm === arm)?.predicted ?? [];
    const stock = whole.map((value, at) => {
      const shared = market[at];
      return known(value) && known(shared) ? value - shared : null;
    });
    const box = figure(
      body,
      "A forecast as market plus stock",
      `The two parts add up to the forecast of ${arm}, the arm with the least error. ` +
        "The market's is the mean forecast of the date, so the stock's is negative for a symbol below that mean.",
    );
    timeChart(box, view.times, {
      ...unitsOf(view),
      curves: [
        { label: "forecast", values: whole, colour: GREY, width: 1 },
        { label: "market", values: market, colour: BLUE, width: 1.2 },
        { label: "stock", values: stock, colour: ORANGE, width: 1.2 },
      ],
      reference: 0,
      height: 340,
    });
    noteThinning(box, view.times.length, view.dates, extremesOf("parts.csv"));
    noteMissingSymbols(box, views, "parts.csv has them all.");
  });
}

/** @param {NumberView} view */
const unitsOf = (view) =>
  view.volatility ? { axis: "Volatility, a year", format: percent } : { axis: "Outcome" };
