// The first screen's chart: increments, else the forest plot of verdicts, else scores.

import { fluid } from "./charts.js";
import { FINDINGS } from "./findings.js";
import { armAndHead, distinct, known } from "./format.js";
import { bandLegend, gainPanel } from "./gains.js";
import { drawIncrements } from "./increments.js";
import { intervalPlot } from "./intervals.js";
import { choose, figure, legend, symbolChoice } from "./layout.js";
import { scorePlot } from "./matrix.js";
import { LOSS, overview, results } from "./results.js";

/** @param {HTMLElement} host */
export function drawAnswer(host) {
  if (results.increments.length > 0) drawIncrements(host);
  else if (results.verdicts.length > 0) drawForest(host);
  else drawLeadingScore(host);
}

/** @param {HTMLElement} host */
export function drawForest(host) {
  const box = figure(
    host,
    "Held-out gain of each arm",
    `Gain is the improvement in ${LOSS}, so right is better. Lines are intervals corrected for all comparisons; one that crosses zero is ordinary for market data.`,
  );
  choose(box, [symbolChoice(results.verdicts)], (outer, symbol) => {
    const verdicts = results.verdicts.filter((verdict) => verdict.symbol === symbol);
    fluid(outer, (body) => forest(body, verdicts));
  });
}

/** @param {HTMLElement} body @param {Verdict[]} verdicts */
function forest(body, verdicts) {
  const rows = distinct(verdicts.map((verdict) => verdict.arm)).map((arm) => ({ arm }));
  const panels = distinct(verdicts.map((verdict) => verdict.baseline))
    .sort((a, b) => Number(b === overview.noSkill) - Number(a === overview.noSkill))
    .map((reference) =>
      forestPanel(
        reference,
        verdicts.filter((verdict) => verdict.baseline === reference),
      ),
    );
  const sideBySide = body.clientWidth > 540 ? [panels] : panels.map((panel) => [panel]);
  const [heads] = sideBySide.map((group) => intervalPlot(body, rows, group));
  const findings = Object.entries(FINDINGS)
    .filter(([key]) => verdicts.some((verdict) => verdict.finding === key && known(verdict.gain)))
    .map(([key, { label, colour }]) => ({
      label,
      colour,
      shape: key === "INSUFFICIENT_DATA" ? "circle" : "line",
    }));
  legend(body, [...findings, ...heads, ...bandLegend(verdicts)]);
}

/** @param {string} reference @param {Verdict[]} verdicts @returns {IntervalPanel} */
function forestPanel(reference, verdicts) {
  return {
    ...gainPanel(verdicts, (each) => each.head, armAndHead),
    title: `Against ${reference}`,
    absent: (arm) => (arm === reference ? "the baseline" : "not compared"),
  };
}

/** @param {HTMLElement} host */
function drawLeadingScore(host) {
  const [metric] = results.metrics;
  if (!metric) return;
  const why = results.dated ? "This run has no verdicts" : "Undated cases get scores, not verdicts";
  const box = figure(
    host,
    `${metric.label} on the test ${results.dated ? "rows" : "cases"}`,
    `${why}: a small gap between arms may be chance. The dashed line is no skill.`,
  );
  const rows = distinct(results.matrix.map((row) => row.arm)).map((arm) => ({ arm }));
  fluid(box, (body) => scorePlot(body, rows, metric));
}
