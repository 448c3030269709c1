// The one unit of gains, and the mark of a verdict or an increment.

import { FAINT } from "./charts.js";
import { FINDINGS } from "./findings.js";
import { UNDEFINED, known, percent, rounded, signed } from "./format.js";
import { LOSS, RANKED } from "./results.js";

/** @typedef {Increment | Verdict} Gain */

/** Gains as shares of the baseline's loss, as the sentences give them; ranks keep RankIC. @param {Gain} gain */
export function unitOf(gain) {
  const loss = RANKED ? 0 : (gain.baselineLoss ?? 0);
  return {
    /** @param {Maybe} value */
    of: (value) => (known(value) ? value / (loss || 1) : null),
    /** @param {Maybe} value */
    format: (value) => (loss ? percent(value) : signed(value)),
    name: loss ? `Gain (% of ${LOSS})` : `Gain (${LOSS})`,
  };
}

/** A run of format 2 has only the upper end of an increment's interval. @param {Gain} gain */
export function figuresOf(gain) {
  const { of, format } = unitOf(gain);
  const from = known(gain.low) ? format(of(gain.low)) : "up";
  return {
    gain: format(of(gain.gain)),
    interval: known(gain.high) ? `${from} to ${format(of(gain.high))}` : UNDEFINED,
    worthwhile: format(of(gain.worthwhile)),
  };
}

/**
 * The marks of some gains over one baseline, and a band up to the least gain that matters.
 * @param {Gain[]} gains @param {(gain: Gain) => string} headOf @param {(gain: Gain) => string} titleOf
 */
export function gainPanel(gains, headOf, titleOf) {
  /** @type {IntervalMark[]} */
  const marks = gains.map((each) => {
    const { of } = unitOf(each);
    const figures = figuresOf(each);
    return {
      ...FINDINGS[each.finding],
      arm: each.arm,
      head: headOf(each),
      value: of(each.gain),
      low: of(each.low ?? (known(each.high) ? each.gain : null)),
      high: of(each.high),
      describe: () => [
        titleOf(each),
        ["Verdict", FINDINGS[each.finding].label],
        ["Gain", figures.gain],
        ["Interval", figures.interval],
        ["Least gain that matters", figures.worthwhile],
        ["Corrected p", rounded(each.p, 2)],
      ],
    };
  });
  const bands = gains.flatMap((each, i) =>
    each.worthwhile
      ? [{ ...marks[i], low: 0, high: unitOf(each).of(each.worthwhile), colour: FAINT }]
      : [],
  );
  const { name, format } = unitOf(gains.find((each) => known(each.baselineLoss)) ?? gains[0]);
  return { axis: name, tick: format, reference: 0, marks, bands };
}

/** @param {Gain[]} gains */
export function bandLegend(gains) {
  return gains.some((each) => each.worthwhile)
    ? [{ label: "too small to matter", colour: FAINT, shape: "area" }]
    : [];
}
