// What each arm adds to the baseline, and when that gain was made.

import { FAINT, fluid } from "./charts.js";
import { FINDINGS } from "./findings.js";
import { distinct, known, largest, percent, rounded, signed } from "./format.js";
import { intervalPlot } from "./intervals.js";
import {
  choose,
  figure,
  legend,
  noteMissingSymbols,
  noteThinning,
  symbolChoice,
} from "./layout.js";
import { LOSS, results } from "./results.js";
import { mergeDates, timeChart } from "./time.js";

/** A gain under this share of the baseline's skill is negligible, as in the test itself. */
const NEGLIGIBLE_SHARE = 0.05;

/**
 * Gains as shares of the baseline's loss, as the sentences give them, unless it has none.
 * @param {Increment[]} increments of one symbol
 */
function gainScale(increments) {
  const loss = largest(increments.map((each) => each.baselineLoss));
  /** @param {Maybe} gain */
  const of = (gain) => (known(gain) ? gain / (loss || 1) : null);
  /** @param {Maybe} value */
  const format = (value) => (loss ? percent(value) : signed(value));
  return { of, format, name: loss ? `Gain (share of the baseline's ${LOSS})` : `Gain (${LOSS})` };
}

/** @param {HTMLElement} host */
export function drawIncrements(host) {
  const box = figure(
    host,
    "What each arm adds",
    "The mark is the held-out gain of the baseline corrected by that arm, so right is better. Its line ends at the most that the arm could add (a 95% bound).",
  );
  choose(box, [symbolChoice(results.increments)], (outer, symbol) => {
    const increments = results.increments.filter((each) => each.symbol === symbol);
    fluid(outer, (body) => incrementPlot(body, increments));
  });
}

/** @param {HTMLElement} body @param {Increment[]} increments */
function incrementPlot(body, increments) {
  const { of, format, name } = gainScale(increments);
  /** @type {IntervalMark[]} */
  const marks = increments.map((each) => ({
    ...FINDINGS[each.finding],
    arm: each.arm,
    head: "",
    value: of(each.gain),
    low: of(each.gain),
    high: of(each.high),
    describe: () => [
      each.arm,
      ["Verdict", FINDINGS[each.finding].label],
      [`Gain (${LOSS})`, signed(each.gain)],
      ["At most", signed(each.high)],
      ["Adjusted p", rounded(each.p, 2)],
      ["Found 4 times in 5", rounded(each.detectable, 3)],
    ],
  }));
  const limit = NEGLIGIBLE_SHARE * (increments.map((each) => each.skill).find(known) ?? 0);
  const bands =
    limit > 0 ? marks.map((mark) => ({ ...mark, low: 0, high: of(limit), colour: FAINT })) : [];
  const absent = () => "a cell failed";
  intervalPlot(body, increments, [
    { title: "", axis: name, tick: format, reference: 0, marks, bands, absent },
  ]);
  const findings = distinct(
    increments.filter((each) => known(each.gain)).map((each) => each.finding),
  );
  legend(body, [
    ...findings.map((finding) => {
      const { label, colour, hollow } = FINDINGS[finding];
      return { label, colour, shape: hollow ? "circle hollow" : "circle" };
    }),
    ...(limit > 0
      ? [
          {
            label: `under ${percent(NEGLIGIBLE_SHARE)} of the baseline's skill`,
            colour: FAINT,
            shape: "area",
          },
        ]
      : []),
  ]);
}

/** @param {HTMLElement} host */
export function drawAccumulation(host) {
  const drawable = results.increments.filter((each) => each.times.length > 0);
  if (drawable.length === 0) return;
  const box = figure(
    host,
    "Gain accumulated over time",
    "Each curve ends at its arm's gain. A dependable arm climbs steadily; one step means that a few dates made the gain. A curve is flat in a fold whose validation rows chose to add nothing.",
  );
  choose(box, [symbolChoice(drawable)], (body, symbol) => {
    const increments = drawable.filter((each) => each.symbol === symbol);
    const { of, format, name } = gainScale(increments);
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
