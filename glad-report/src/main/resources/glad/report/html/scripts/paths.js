// Whole forecast paths with their intervals, and the error at each of their steps.

import { BLUE, GREY, INK, ORANGE, PALE_BLUE, armStyle, xAxis } from "./charts.js";
import { curveChart, curveLegend } from "./curves.js";
import { distinct, known, percent, rounded, shortTime } from "./format.js";
import {
  block,
  choose,
  element,
  figure,
  footnote,
  noteMissingSymbols,
  symbolChoice,
} from "./layout.js";
import { overview, results } from "./results.js";

/** @param {HTMLElement} host */
export function drawPaths(host) {
  const views = results.paths;
  const arms = distinct(views.flatMap((view) => view.errors.map((errors) => errors.arm)));
  const choices = [
    // Studies list their baselines first.
    { label: "Arm", options: arms, initial: arms.at(-1) },
    symbolChoice(views),
    { label: "Column", options: distinct(views.map((view) => view.field)) },
  ];
  choose(host, choices, (body, arm, symbol, field) => {
    const view = views.find((one) => one.symbol === symbol && one.field === field);
    if (!view) return body.append(element("p", "quiet", "This column did not fit in the page."));
    const signals = view.origins.map((origin) => origin.time);
    choose(body, [{ label: "Signal", options: signals, name: shortTime }], (inner, time) =>
      drawPath(inner, view, view.origins[signals.indexOf(time)], arm),
    );
    drawErrors(body, view);
  });
  noteMissingSymbols(host, views, "paths.csv has them all.");
  const fields = distinct(views.map((view) => view.field)).length;
  if (views.length > 0 && fields < views[0].fields)
    footnote(
      host,
      `This view has ${fields} of the ${views[0].fields} columns. paths.csv and steps.csv have them all.`,
    );
}

/** @param {HTMLElement} parent @param {PathView} view @param {PathOrigin} origin @param {string} arm */
function drawPath(parent, view, origin, arm) {
  const track = origin.tracks.find((one) => one.arm === arm);
  if (!track?.predicted.some(known))
    return parent.append(element("p", "quiet", "This arm has no forecast at this signal."));
  const box = figure(
    parent,
    "A path and its interval",
    `Each point stands at the step of its outcome. The signal is step 0, ${shortTime(origin.time)}, which is the time in paths.csv. The interval is for each step by itself, so a whole path leaves it more often.`,
  );
  const actual = [...origin.past, ...origin.actual];
  const steps = actual.map((_, index) => index + 1 - origin.past.length);
  /** @param {Maybe[]} path */
  const ahead = (path) => [...origin.past.map(() => undefined), ...path];
  stepChart(
    box,
    steps,
    {
      axis: "Value (the data's units)",
      curves: [
        { label: "actual", values: actual, colour: INK, width: 1 },
        { label: "predicted", values: ahead(track.predicted), colour: ORANGE, width: 2 },
        { label: "without the local part", values: ahead(track.trend), colour: BLUE, dashed: true },
      ],
      band: {
        label: `${percent(view.intervalLevel)} interval`,
        low: ahead(track.low),
        high: ahead(track.high),
        colour: PALE_BLUE,
      },
    },
    origin.outcomeTimes,
  );
}

/** @param {HTMLElement} parent @param {PathView} view */
function drawErrors(parent, { errors, intervalLevel }) {
  const steps = errors[0].mse.map((_, index) => index + 1);
  const grid = block(parent, "pair");
  /** @param {(errors: StepErrors) => Maybe[]} values */
  const curves = (values) =>
    errors.map((own) => ({
      label: own.arm,
      values: values(own),
      ...(own.arm === overview.noSkill ? { colour: GREY } : armStyle(own.arm)),
    }));
  stepChart(
    figure(
      grid,
      "Error by step",
      "This column's squared error at each step after the signal, over all test rows, symbols, folds and seeds.",
    ),
    steps,
    { axis: "MSE (standardised)", curves: curves((own) => own.mse) },
  );
  stepChart(
    figure(
      grid,
      "Coverage by step",
      "The share of those outcomes that lay inside their interval. The dashed level is the share intended.",
    ),
    steps,
    {
      axis: "Share in the interval",
      curves: curves((own) => own.coverage),
      format: percent,
      reference: intervalLevel,
    },
  );
}

/**
 * @param {HTMLElement} box @param {number[]} steps @param {Plot} plot
 * @param {string[]} [times] those of the steps from 1 on
 */
function stepChart(box, steps, plot, times = []) {
  curveChart(box, steps, plot, {
    xAxis: { ...xAxis("Steps after the signal"), min: "dataMin", max: "dataMax", minInterval: 1 },
    absent: "",
    describe(index, rows) {
      const time = times[steps[index] - 1];
      return [`Step ${rounded(steps[index])}${time ? `, ${shortTime(time)}` : ""}`, ...rows];
    },
  });
  curveLegend(box, plot);
}
