// Numbers, dates and lists.

import { LOSS, RANKED, OUTCOME, overview, results } from "./results.js";

export const UNDEFINED = "–";

/** @template T @param {T[]} items @returns {T[]} */
export const distinct = (items) => [...new Set(items)];

/** @param {Maybe} value @returns {value is number} */
export const known = (value) => Number.isFinite(value);

/** @param {Maybe[]} values */
export const largest = (values) =>
  values.filter(known).reduce((most, v) => Math.max(most, Math.abs(v)), 0);

/** @param {number} count */
export const counted = (count) => count.toLocaleString("en-US");

/** @param {Maybe} a @param {Maybe} b */
export const minus = (a, b) => (known(a) && known(b) ? a - b : null);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
const trueMinus = (text) => text.replace(/^-/, "−");

/** @param {Maybe} value @param {number} [digits] significant ones */
export function rounded(value, digits = 4) {
  if (!known(value)) return UNDEFINED;
  if (value !== 0 && Math.abs(value) < 1e-4)
    return trueMinus(value.toExponential(digits - 1).replace(/\.?0+e/, "e"));
  return trueMinus(value.toLocaleString("en-US", { maximumSignificantDigits: digits }));
}

/** @param {Maybe} value @param {number} decimals */
export const fixed = (value, decimals) =>
  known(value) ? trueMinus(value.toFixed(decimals)) : UNDEFINED;

/** @param {Maybe} value */
export const signed = (value) => (known(value) && value > 0 ? "+" : "") + rounded(value, 3);

/** @param {Maybe} share @param {number} [digits] */
export const percent = (share, digits = 3) =>
  known(share) ? `${rounded(share * 100, digits)}%` : UNDEFINED;

/**
 * One unit and one number of decimals for changes from `asShare`, so that they can be compared by eye.
 * @param {Maybe[]} values @param {number} [digits] of the largest value
 */
export function gainScale(values, digits = 3) {
  const factor = RANKED ? 1 : 100;
  const most = factor * largest(values);
  const decimals =
    most === 0 ? 0 : Math.min(4, Math.max(0, digits - 1 - Math.floor(Math.log10(most))));
  return {
    unit: RANKED ? LOSS : `% of ${LOSS}`,
    /** @param {number} value */
    cell(value) {
      const size = Math.abs(value * factor).toFixed(decimals);
      return Number(size) === 0 ? size : (value > 0 ? "+" : "−") + size;
    },
  };
}

/** A change of loss as a share of the loss before it; ranks keep RankIC. @param {Maybe} change @param {Maybe} before */
export function asShare(change, before) {
  return RANKED ? change : known(change) && before ? change / before : null;
}

/** Milliseconds, reading a time without a zone as UTC. @param {string} time */
export const instant = (time) => Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time);

/** ISO text for reading; the reader's time zone plays no part. @param {string} time */
export const shortTime = (time) =>
  time
    .replace(/T00:00(:00)?Z?$/, "")
    .replace(/T(\d\d:\d\d)(:00)?Z?/, " $1$2")
    .replace(/( \d\d:\d\d):00$/, "$1");

/** @param {{arm: string, head: string}} row */
export const armAndHead = (row) => (row.head ? `${row.arm} / ${row.head}` : row.arm);

/** Of a question that has two answers, the second class is "yes". @param {string} name of a class */
export function outcomeName(name) {
  const answer = /^(Is|Are|Does|Do|Will) /.test(overview.question) && ["no", "yes"][Number(name)];
  return answer ? `${OUTCOME} ${name} (${answer})` : `${OUTCOME} ${name}`;
}

export const OUTCOME_MEANING = results.dated
  ? `An outcome is the true answer to “${overview.question}”, asked at a window's last bar.`
  : "";

/** @param {string} symbol */
export const symbolName = (symbol) => symbol || "All together";
