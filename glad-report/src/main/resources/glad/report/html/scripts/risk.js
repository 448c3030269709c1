// What trading on the sign of a forecast would have done.

import { BLUE, FAINT, INK, ORANGE } from "./charts.js";
import { distinct, fixed, known, minus, percent, rounded } from "./format.js";
import {
  block,
  element,
  extremesOf,
  figure,
  noteThinning,
  numberHeading,
  table,
} from "./layout.js";
import { timeChart } from "./time.js";

/** @param {HTMLElement} parent @param {ForecastView} view @param {Track} track */
export function drawNetValue(parent, view, track) {
  if (view.curveTimes.length === 0) return;
  const grid = block(parent, "pair");
  /** @param {(rule: NetValue) => Maybe[]} of */
  const curves = (of) => [
    { label: "buy and hold", values: of(view.buyAndHold), colour: INK, width: 1 },
    { label: "before costs", values: of(track.beforeCosts), colour: ORANGE },
    { label: "after costs", values: of(track.afterCosts), colour: BLUE, dashed: true },
  ];
  const times = view.valueTimes ?? view.curveTimes;
  const signals = view.valueTimes ? view.curveTimes : undefined;
  const dating = view.valueTimes
    ? "Wealth stands at the open at which it was reached; the signal's date is the time in net_value.csv."
    : "Wealth stands at the date of the signal, before the move that made it.";
  const value = figure(
    grid,
    "Net value, test period",
    `Long when a rise is forecast, short for a fall${view.testRows ? ", from the next open" : ""}. ${dating} A curve inside the grey band did no better than tossing a coin.`,
  );
  const drawdown = figure(
    grid,
    "Drawdown, test period",
    `The fall of each net value from its running peak. Costs are ${percent(view.cost)} of value per unit of position changed.`,
  );
  const band = {
    label: "coin flips before costs, 5% to 95%",
    low: view.coinFlipLow,
    high: view.coinFlipHigh,
    colour: FAINT,
  };
  timeChart(value, times, {
    signals,
    axis: "Wealth (start = 1)",
    curves: curves((rule) => rule.value),
    band,
    format: (value) => rounded(value),
  });
  timeChart(drawdown, times, {
    signals,
    axis: "Fall from peak",
    curves: curves((rule) => rule.drawdown.map((fall) => minus(0, fall) || 0)),
    format: percent,
  });
  noteThinning(parent, view.curveTimes.length, view.testRows ?? 0, extremesOf("net_value.csv"));
}

/** @param {Maybe} value */
const wealth = (value) => fixed(value, 3);

/** @param {Maybe} value */
const ratio = (value) => fixed(value, 2);

/** A rule that never trades has no Sharpe ratio, which format 1 stored as 0. */
const ifTrading = (/** @type {Risk} */ risk, /** @type {Maybe} */ value) =>
  risk.volatility ? value : null;

/** @type {[string, string, (risk: Risk) => Maybe, (value: Maybe) => string][]} */
const RISK_COLUMNS = [
  ["Net value", "before costs", (risk) => risk.netValue, wealth],
  ["Net value", "after costs", (risk) => risk.netValueAfterCosts, wealth],
  ["Volatility", "before costs", (risk) => risk.volatility, percent],
  ["Sharpe", "before costs", (risk) => ifTrading(risk, risk.sharpe), ratio],
  ["Sharpe", "after costs", (risk) => ifTrading(risk, risk.sharpeAfterCosts), ratio],
  ["Largest drawdown", "before costs", (risk) => risk.maxDrawdown, percent],
  ["Largest drawdown", "after costs", (risk) => risk.maxDrawdownAfterCosts, percent],
  ["Additive value", "before costs", (risk) => risk.additiveNetValue, wealth],
];

/** The first seed's figure, above the range of all seeds' if they differ. */
function riskCell(/** @type {Maybe[]} */ bySeed, /** @type {(value: Maybe) => string} */ format) {
  const cell = element("td", "number", format(bySeed[0]));
  if (distinct(bySeed.map((value) => format(value))).length === 1) return cell;
  const defined = bySeed.filter(known);
  const range = distinct([Math.min(...defined), Math.max(...defined)].map((end) => format(end)));
  const some = defined.length < bySeed.length ? ` in ${defined.length} of ${bySeed.length}` : "";
  cell.append(element("small", "range", range.join(" to ") + some));
  return cell;
}

/** @param {HTMLElement} parent @param {ForecastView} view */
export function drawRisk(parent, view) {
  if (view.risk.length === 0) return;
  const seeds = view.testRows
    ? "Under the first seed, as in the charts, with the range over all seeds below. A rule that never trades has no Sharpe ratio."
    : "Means over seeds, while the charts show the first; risk.csv has each seed.";
  const box = figure(
    parent,
    "Return and risk of the sign rule",
    `${seeds} Costs are ${percent(view.cost)} of value per unit of position changed. Net values start at 1; volatility and Sharpe ratios are annualised. This is an illustration with no significance test. The additive value is the GLAD paper's measure: 1 plus the sum of log returns, which is not wealth.`,
  );
  const headings = RISK_COLUMNS.map(([label, hint]) => numberHeading(label, hint));
  table(
    box,
    "",
    [element("th", "", "Rule"), ...headings],
    distinct(view.risk.map((risk) => risk.rule)).map((rule) => {
      const bySeed = view.risk.filter((risk) => risk.rule === rule);
      const ruined = bySeed.filter((risk) => risk.ruined).length;
      return [
        ruined ? `${rule} (ruined${ruined < bySeed.length ? " under some seeds" : ""})` : rule,
        RISK_COLUMNS.map(([, , of, format]) => riskCell(bySeed.map(of), format)),
      ];
    }),
  );
}
