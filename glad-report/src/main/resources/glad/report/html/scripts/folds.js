// The folds on a timeline.

import { AMBER, BAND, FAINT, chart, tooltip, yAxis } from "./charts.js";
import { instant, known, rounded, shortTime } from "./format.js";
import { choose, figure, legend, symbolChoice } from "./layout.js";
import { results } from "./results.js";
import { timeAxis } from "./time.js";

const PHASES = {
  training: { label: "training", colour: BAND },
  validation: { label: "validation", colour: "#56b4e9" },
  test: { label: "test", colour: "#0067a3" },
  purge: { label: "purge (drawn at least 3 pixels wide)", colour: AMBER },
};

/** @param {Fold} fold @param {number} row */
function phasesOf(fold, row) {
  const parts = [
    { phase: PHASES.training, from: fold.trainFrom, to: fold.trainTo, rows: fold.trainRows },
    {
      phase: PHASES.validation,
      from: fold.validationFrom,
      to: fold.validationTo,
      rows: fold.validationRows,
    },
    { phase: PHASES.test, from: fold.testFrom, to: fold.testTo, rows: fold.testRows },
  ].filter((part) => known(instant(part.from)) && known(instant(part.to)));
  const purges = parts
    .slice(1)
    .map((next, index) => ({ phase: PHASES.purge, from: parts[index].to, to: next.from, rows: 0 }));
  return [...parts, ...purges].map((part) => ({ ...part, row }));
}

/** @param {HTMLElement} host */
export function drawFolds(host) {
  if (!results.folds.some((fold) => fold.testFrom)) return;
  const box = figure(
    host,
    "Folds",
    "Each fold learns from its past only. The purge drops rows whose outcome would not yet be known when the next period starts. Row counts are those that tuning used, after any sampling by budget.rows.",
  );
  choose(box, [symbolChoice(results.folds)], (body, symbol) => {
    const folds = results.folds.filter((fold) => fold.symbol === symbol);
    const parts = folds.flatMap(phasesOf);
    chart(body, 50 + folds.length * (folds.length > 12 ? 18 : 28), {
      grid: { left: 4, right: 14, top: 2, bottom: 28, containLabel: true },
      xAxis: {
        ...timeAxis("Decision date"),
        splitLine: { show: true, lineStyle: { color: FAINT } },
      },
      yAxis: {
        ...yAxis("", (fold) => `Fold ${fold}`),
        type: "category",
        inverse: true,
        data: folds.map((fold) => String(fold.fold)),
      },
      tooltip: tooltip(({ dataIndex }) => {
        const { phase, from, to, rows, row } = parts[dataIndex];
        const title = `Fold ${folds[row].fold}`;
        if (phase === PHASES.purge)
          return [`${title}: purge`, ["After", shortTime(from)], ["Before", shortTime(to)]];
        return [
          `${title}: ${phase.label}`,
          ["From", shortTime(from)],
          ["To", shortTime(to)],
          ["Rows", rounded(rows, 9)],
        ];
      }),
      series: {
        type: "custom",
        data: parts.map((part) => [instant(part.from), instant(part.to), part.row]),
        encode: { x: [0, 1], y: 2 },
        /** @type {RenderItem} */
        renderItem({ dataIndex, coordSys }, api) {
          const { phase, from, to, row } = parts[dataIndex];
          const [left, middle] = api.coord([instant(from), row]);
          const [right] = api.coord([instant(to), row]);
          const width = Math.max(3, right - left);
          const height = ((phase === PHASES.purge ? 0.8 : 0.58) * coordSys.height) / folds.length;
          return {
            type: "rect",
            shape: { x: (left + right - width) / 2, y: middle - height / 2, width, height },
            style: { fill: phase.colour },
          };
        },
      },
    });
    legend(
      body,
      [PHASES.training, PHASES.purge, PHASES.validation, PHASES.test].map((phase) => ({
        ...phase,
        shape: "area",
      })),
    );
  });
}
