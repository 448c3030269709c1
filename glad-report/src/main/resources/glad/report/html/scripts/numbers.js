// Predicted numbers, such as volatility, against what happened.

import { BLUE, GREY, ORANGE } from "./charts.js";
import { distinct, percent } from "./format.js";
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
      axis: view.volatility ? "Volatility, a year" : "Outcome",
      curves: [{ label: "actual", values: view.actual, colour: GREY, width: 1 }, ...predicted],
      format: view.volatility ? percent : undefined,
      height: 340,
    });
    noteThinning(box, view.times.length, view.dates, extremesOf("predictions.csv"));
    noteMissingSymbols(box, views, "predictions.csv has them all.");
  });
}
