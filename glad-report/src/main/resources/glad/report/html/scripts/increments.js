// What each arm adds to the baseline, and when that gain was made.

import { fluid } from "./charts.js";
import { FINDINGS } from "./findings.js";
import { distinct, known } from "./format.js";
import { bandLegend, gainPanel, unitOf } from "./gains.js";
import { intervalPlot } from "./intervals.js";
import {
  choose,
  figure,
  legend,
  noteMissingSymbols,
  noteThinning,
  symbolChoice,
} from "./layout.js";
import { results } from "./results.js";
import { mergeDates, timeChart } from "./time.js";

/** @param {HTMLElement} host */
export function drawIncrements(host) {
  const box = figure(
    host,
    "What each arm adds",
    "The mark is the held-out gain of the baseline corrected by that arm, so right is better. A benefit has its whole interval right of the shaded band.",
  );
  choose(box, [symbolChoice(results.increments)], (outer, symbol) => {
    const increments = results.increments.filter((each) => each.symbol === symbol);
    fluid(outer, (body) => incrementPlot(body, increments));
  });
}

/** @param {HTMLElement} body @param {Increment[]} increments */
function incrementPlot(body, increments) {
  const panel = gainPanel(
    increments,
    () => "",
    (each) => each.arm,
  );
  intervalPlot(body, increments, [{ ...panel, title: "", absent: () => "a cell failed" }]);
  const findings = distinct(
    increments.filter((each) => known(each.gain)).map((each) => each.finding),
  );
  legend(body, [
    ...findings.map((finding) => {
      const { label, colour, hollow } = FINDINGS[finding];
      return { label, colour, shape: hollow ? "circle hollow" : "circle" };
    }),
    ...bandLegend(increments),
  ]);
}

/** @param {HTMLElement} host */
export function drawAccumulation(host) {
  const drawable = results.increments.filter((each) => each.times.length > 0);
  if (drawable.length === 0) return;
  const box = figure(
    host,
    "Gain accumulated over time",
    "Each curve ends at its arm's gain. A dependable arm climbs steadily; one step means that a few dates made the gain. ",
  );
  choose(box, [symbolChoice(drawable)], (body, symbol) => {
    const increments = drawable.filter((each) => each.symbol === symbol);
    const { of, format, name } = unitOf(increments[0]);
    const { times, curves } = mergeDates(
      increments.map((each) => ({
        label: each.arm,
        times: each.times,
        values: each.accumulated.map(of),
      })),
    );
    timeChart(body, times, { axis: name, curves, format, reference: 0 });
    noteThinning(body, times.length, increments[0].dates, "evenly spaced ones");
  });
  noteMissingSymbols(box, drawable, "explain/results.json has the others.");
}
