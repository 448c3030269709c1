// How well each arm ranks symbols, and what trading on its ranks would have earned.

import { BLUE, INK, ORANGE, chart, fluid, tooltip, xAxis, yAxis } from "./charts.js";
import { known, percent, rounded } from "./format.js";
import {
  armChoice,
  block,
  choose,
  element,
  figure,
  headChoice,
  noteThinning,
  numberHeading,
  table,
} from "./layout.js";
import { results } from "./results.js";
import { mergeDates, timeChart } from "./time.js";

/** @param {HTMLElement} host */
export function drawRankings(host) {
  choose(host, [headChoice(results.rankings)], (outer, head) => {
    const views = results.rankings.filter((view) => view.head === head || view.head === "");
    drawRankIc(outer, views);
    drawPortfolios(outer, views);
    choose(outer, [armChoice(views.map((view) => view.arm))], (body, arm) => {
      const view = /** @type {RankingView} */ (views.find((one) => one.arm === arm));
      const grid = block(body, "pair");
      drawDeciles(grid, view);
      drawDelays(grid, view);
      drawSpread(body, view);
    });
  });
}

/** @param {HTMLElement} parent @param {RankingView[]} views */
function drawRankIc(parent, views) {
  const box = figure(
    parent,
    "RankIC over time",
    "The running sum of each date's rank correlation between prediction and return. The slope is the RankIC; a flat stretch had no skill.",
  );
  const { times, curves } = mergeDates(
    views.map((view) => ({ label: view.arm, times: view.times, values: view.rankIcSum })),
  );
  timeChart(box, times, { axis: "Sum of RankIC", curves, format: rounded, reference: 0 });
  noteThinning(box, times.length, views[0].dates, "evenly spaced ones");
}

/** @param {HTMLElement} parent @param {RankingView[]} views */
function drawPortfolios(parent, views) {
  const box = figure(
    parent,
    "Top decile against bottom decile",
    `The mean return over the horizon of going long the highest tenth of each date's predictions and short the lowest, in equal weights, with extreme returns capped. ${costsOf(views[0])} This is an illustration with no significance test.`,
  );
  table(
    box,
    "",
    [
      element("th", "", "Arm"),
      numberHeading("Spread", "before costs"),
      numberHeading("Spread", "after costs"),
      numberHeading("Spread", "uncapped, before costs"),
      numberHeading("Turnover", "of each side"),
      numberHeading("Break-even cost", "per unit traded"),
    ],
    views.map(({ arm, spread, netSpread, uncappedSpread, turnover, breakEvenCost }) => [
      arm,
      [spread, netSpread, uncappedSpread, turnover, breakEvenCost].map((share) =>
        element("td", "number", percent(share)),
      ),
    ]),
  );
}

/** @param {HTMLElement} parent @param {RankingView} view */
function drawDeciles(parent, { deciles }) {
  const box = figure(
    parent,
    "Return by decile",
    "The mean return over the horizon, before costs. A good ranking rises from left to right.",
  );
  const tenths = deciles.map((_, index) => index + 1);
  barChart(box, ["Decile of the prediction", tenths], ["Mean return", deciles], percent);
}

/** @param {HTMLElement} parent @param {RankingView} view */
function drawDelays(parent, { delays, delayedRankIc }) {
  const box = figure(
    parent,
    "RankIC by delay of entry",
    "The same ranking, acted on later. Skill that is gone after one date is hard to trade.",
  );
  barChart(box, ["Dates of delay", delays], ["RankIC", delayedRankIc], (value) =>
    rounded(value, 3),
  );
}

/**
 * @param {HTMLElement} box @param {[string, number[]]} x a name and a bar's place
 * @param {[string, Maybe[]]} y a name and its height @param {(value: Maybe) => string} format
 */
function barChart(box, [xName, places], [yName, values], format) {
  fluid(box, (body) => {
    // Each bar carries its number, since paper has no pointer; in narrow columns it stands upright.
    const upright = (body.clientWidth - 70) / values.length < 50;
    const [low, high] = [Math.min, Math.max].map((end) => end(0, ...values.filter(known)));
    const y = yAxis(yName, format);
    const turned = upright ? { rotate: 90, align: "left", verticalAlign: "middle" } : {};
    /** @param {{value: Maybe}} bar */
    const formatter = ({ value }) => format(value);
    chart(body, 260, {
      xAxis: {
        ...xAxis(xName, String),
        type: "category",
        data: places,
        splitLine: { show: false },
      },
      yAxis: {
        ...y,
        scale: false,
        max: high + (upright ? 0.4 : 0.12) * (high - low) || 1,
        axisLabel: { ...y.axisLabel, showMaxLabel: false },
      },
      tooltip: tooltip(
        ([{ name, value }]) => [`${xName}: ${name}`, [yName, format(value)]],
        "axis",
      ),
      series: {
        type: "bar",
        data: values,
        color: BLUE,
        barMaxWidth: 36,
        label: { show: true, position: "top", color: INK, fontSize: 10.5, formatter, ...turned },
      },
    });
  });
}

/** @param {HTMLElement} parent @param {RankingView} view */
function drawSpread(parent, view) {
  const box = figure(
    parent,
    "The spread after costs",
    `What the top decile has earned over the bottom one so far, not compounded. Each return stands at the date of its signal, before the move that made it. ${costsOf(view)}`,
  );
  const curves = [
    { label: "before costs", values: view.spreadSum, colour: ORANGE },
    { label: "after costs", values: view.netSpreadSum, colour: BLUE, dashed: true },
  ];
  timeChart(box, view.times, { axis: "Sum of returns", curves, format: percent, reference: 0 });
  noteThinning(box, view.times.length, view.dates, "evenly spaced ones");
}

/** @param {RankingView} view */
const costsOf = ({ cost }) =>
  known(cost)
    ? `Costs are ${percent(cost)} per unit traded; replacing both sides trades four units.`
    : "The cost per unit traded is “costs” in manifest.json.";
