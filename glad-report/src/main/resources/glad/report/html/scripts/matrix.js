// The ablation, and the confusion matrices of benchmark studies.

import { GREY, INK, fluid } from "./charts.js";
import { armAndHead, distinct, known, minus, percent, rounded } from "./format.js";
import { heatTable } from "./heat.js";
import { intervalPlot } from "./intervals.js";
import {
  armChoice,
  choose,
  chooseItem,
  element,
  figure,
  footnote,
  legend,
  symbolChoice,
} from "./layout.js";
import { overview, results } from "./results.js";

/**
 * No skill, then the arms by their measured cost, which orders a plugin's arm like any other.
 * @returns {IntervalRow[]}
 */
function ablationRows() {
  /** That of its cheapest head, since each head's row counts the encoder's fit. @param {string} arm */
  const seconds = (arm) =>
    Math.min(...results.matrix.filter((row) => row.arm === arm).map((row) => row.cpuSeconds));
  const arms = distinct(results.matrix.map((row) => row.arm));
  return [
    ...arms.filter((arm) => arm === overview.noSkill).map((arm) => ({ arm, group: "No skill" })),
    ...arms
      .filter((arm) => arm !== overview.noSkill)
      .sort((a, b) => seconds(a) - seconds(b))
      .map((arm) => ({ arm, group: `${rounded(seconds(arm), 2)} CPU s` })),
  ];
}

/** @param {HTMLElement} host */
export function drawAblation(host) {
  if (results.metrics.length === 0) return;
  const box = figure(
    host,
    "Ablation, from cheap to costly",
    "Each arm has to improve on the cheaper ones to earn its cost. The dashed line is no skill.",
  );
  chooseItem(
    box,
    "Metric",
    results.metrics,
    (metric) => metric.label,
    (outer, metric) => fluid(outer, (body) => scorePlot(body, ablationRows(), metric)),
  );
}

/** @param {HTMLElement} parent @param {IntervalRow[]} rows @param {Metric} metric */
export function scorePlot(parent, rows, metric) {
  /** @type {IntervalMark[]} */
  const marks = results.matrix.flatMap((row) =>
    row.scores
      .filter((score) => score.metric === metric.key)
      .map(({ mean, spread }) => ({
        ...row,
        value: mean,
        low: spread ? minus(mean, spread) : null,
        high: spread ? minus(mean, -spread) : null,
        colour: row.arm === overview.noSkill ? GREY : INK,
        describe: () => [
          armAndHead(row),
          [metric.label, rounded(mean)],
          ["Seed deviation", rounded(spread, 2)],
        ],
      })),
  );
  const bands = results.diagnostics.chance
    .filter((chance) => chance.metric === metric.key)
    .map((chance) => ({ ...chance, value: null, colour: "var(--chance)" }));
  const entries = intervalPlot(parent, rows, [
    {
      title: "",
      axis: `${metric.label} (${distinct([metric.hint, metric.lowerIsBetter ? "lower is better" : metric.hint]).join(", ")})`,
      reference: marks.find((mark) => mark.arm === overview.noSkill)?.value,
      absent: () => "no score",
      marks,
      bands,
    },
  ]);
  if (marks.some((mark) => known(mark.low)))
    entries.push({ label: "± 1 standard deviation over seeds", colour: INK, shape: "line" });
  if (bands.length > 0)
    entries.push({
      label: `chance: ${bands[0].shuffles > 1 ? `the range over ${bands[0].shuffles} runs` : "one run"} on shuffled bars`,
      colour: bands[0].colour,
      shape: "area",
    });
  legend(parent, entries);
  if (results.averaging) footnote(parent, results.averaging);
}

/** @param {HTMLElement} host */
export function drawConfusions(host) {
  const { confusions } = results.diagnostics;
  if (confusions.length === 0) return;
  const box = figure(
    host,
    "Confusion matrix",
    "Test cases by actual class (rows) and predicted class (columns), under the first seed. Blue is right and orange wrong; darker is a larger share of the row.",
  );
  choose(
    box,
    [symbolChoice(confusions), armChoice(confusions.map(armAndHead))],
    (body, symbol, arm) => {
      const confusion = confusions.find(
        (candidate) => candidate.symbol === symbol && armAndHead(candidate) === arm,
      );
      if (!confusion)
        return body.append(element("p", "quiet", "This arm has no predictions for this set."));
      const { classes, counts } = confusion;
      const cells = counts.flatMap((row, actual) => {
        const total = row.reduce((sum, count) => sum + count, 0) || 1;
        return row.map((count, predicted) => ({
          row: classes[actual],
          column: classes[predicted],
          text: String(count),
          strength: ((actual === predicted ? 1 : -1) * count) / total,
          detail: `${percent(count / total)} of the row`,
        }));
      });
      body.style.maxWidth = `${200 + 80 * classes.length}px`;
      heatTable(body, "Predicted →\nActual ↓", cells);
    },
  );
}
