// Forecasts, their parts, and what trading on their sign would have done.

const INTERVAL_COLOUR = "#cfe5f3";

/** @param {HTMLElement} host */
function drawForecasts(host) {
  const views = results.forecasts;
  const arms = distinct(views.flatMap((view) => view.tracks.map((track) => track.arm)));
  const choices = [
    { label: "Arm", options: arms, initial: arms.find((arm) => arm !== overview.noSkill) },
    symbolChoice(views),
    {
      label: "Period",
      options: views.some((view) => view.training.times.length > 0)
        ? ["test", "training"]
        : ["test"],
    },
  ];
  choose(host, choices, (body, arm, symbol, period) => {
    const view = /** @type {ForecastView} */ (
      views.find((candidate) => candidate.symbol === symbol)
    );
    const track = view.tracks.find((candidate) => candidate.arm === arm);
    if (!track)
      return body.append(element("p", "quiet", "This arm has no forecasts for this symbol."));
    if (period === "test")
      drawPredictions(body, "test", view.test, track.predicted, {
        ...track,
        level: view.intervalLevel,
      });
    else drawPredictions(body, "training", view.training, track.fitted, null);
    if (period === "test") drawContributions(body, view.test, track);
    drawNetValue(body, view, track);
    drawRisk(body, view);
  });
}

/**
 * Curves over time with an optional band behind them, a legend and a zoom slider.
 * @param {HTMLElement} box @param {string[]} times
 * @param {{axis: string, curves: TimeCurve[], band?: TimeBand | null, format?: (value: Maybe) => string, height?: number, latest?: number}} plot
 *     where `latest` is the number of points in view at first
 */
function timeChart(
  box,
  times,
  {
    axis,
    curves,
    band,
    format = (value) => rounded(value, 6),
    height = 290,
    latest = times.length,
  },
) {
  const shown = curves.filter((curve) => curve.values.some(known));
  const banded = band?.low.some(known) ? band : null;
  chart(box, height, {
    grid: { left: 14, right: 36, top: 28, bottom: 54, containLabel: true },
    xAxis: timeAxis("Decision date", times),
    yAxis: yAxis(axis, format),
    dataZoom: {
      type: "slider",
      startValue: Math.max(0, times.length - latest),
      height: 16,
      bottom: 8,
      brushSelect: false,
      showDetail: false,
      showDataShadow: false,
      borderColor: BAND,
      fillerColor: "rgba(23, 33, 46, 0.1)",
      handleStyle: { borderColor: MUTED },
    },
    tooltip: tooltip(([{ dataIndex }]) => {
      /** @type {[string, string][]} */
      const lines = shown.map((curve) => [curve.label, format(curve.values[dataIndex])]);
      if (banded)
        lines.push([
          banded.label,
          `${format(banded.low[dataIndex])} to ${format(banded.high[dataIndex])}`,
        ]);
      return [shortTime(times[dataIndex]), ...lines];
    }, "axis"),
    series: [
      ...shown.map((curve) =>
        lineSeries(curve.values, curve.colour, {
          width: curve.width ?? 1.5,
          type: curve.dashed ? [4, 3] : "solid",
        }),
      ),
      ...(banded ? [bandSeries(banded.low, banded.high, banded.colour)] : []),
    ],
  });
  legend(box, [
    ...shown.map((curve) => ({ ...curve, shape: curve.dashed ? "dashed" : "line" })),
    ...(banded ? [{ ...banded, shape: "area" }] : []),
  ]);
}

/**
 * @param {HTMLElement} parent @param {string} name @param {Period} period @param {Maybe[]} predicted
 * @param {{arm: string, low: Maybe[], high: Maybe[], level: Maybe} | null} interval
 */
function drawPredictions(parent, name, period, predicted, interval) {
  if (period.times.length === 0)
    return parent.append(element("p", "quiet", `There are no ${name} forecasts to show.`));
  const grid = block(parent, "pair");
  /** @param {(prices: Maybe[]) => Maybe[]} as */
  const plot = (as) => ({
    curves: [
      { label: "actual", values: as(period.actual), colour: INK, width: 1 },
      { label: "predicted", values: as(predicted), colour: ORANGE },
    ],
    band: interval && {
      label: `${percent(interval.level)} interval`,
      low: as(interval.low),
      high: as(interval.high),
      colour: INTERVAL_COLOUR,
    },
    latest: 120,
  });
  const coverage = results.matrix
    .find((row) => row.arm === interval?.arm)
    ?.scores.find((score) => score.metric === "coverage")?.mean;
  const levels = figure(
    grid,
    `Levels, ${name} period`,
    "The close at the horizon, and its forecast. Drag the slider to zoom or to see earlier dates.",
  );
  const changes = figure(
    grid,
    `Changes, ${name} period`,
    known(coverage)
      ? `The same, less the last known close. Over all test rows, the interval held ${percent(coverage, 2)} of the closes.`
      : "The same, less the last known close. A forecast that hugs zero claims to know little.",
  );
  timeChart(levels, period.times, { axis: "Close (price units)", ...plot((prices) => prices) });
  timeChart(changes, period.times, {
    axis: "Change (price units)",
    ...plot((prices) => prices.map((price, index) => minus(price, period.last[index]))),
  });
}

/** @param {HTMLElement} parent @param {Period} period @param {Track} track */
function drawContributions(parent, period, track) {
  if (!track.global.some(known)) return;
  const box = figure(
    parent,
    "Global and local contributions",
    "How far each branch moves the forecast from its base value (Shapley values). This describes the model, not the market.",
  );
  const curves = [
    { label: "global branch", values: track.global, colour: BLUE },
    { label: "local branch", values: track.local, colour: ORANGE, dashed: true },
  ];
  timeChart(box, period.times, {
    axis: "Contribution (price units)",
    curves,
    height: 240,
    latest: 240,
    format: (value) => rounded(value),
  });
}

/** @param {HTMLElement} parent @param {ForecastView} view @param {Track} track */
function drawNetValue(parent, view, track) {
  if (view.curveTimes.length === 0) return;
  const grid = block(parent, "pair");
  /** @param {(rule: NetValue) => Maybe[]} of */
  const curves = (of) => [
    { label: "buy and hold", values: of(view.buyAndHold), colour: INK, width: 1 },
    { label: "before costs", values: of(track.beforeCosts), colour: ORANGE },
    { label: "after costs", values: of(track.afterCosts), colour: BLUE, dashed: true },
  ];
  const value = figure(
    grid,
    "Net value, test period",
    "Long when a rise is forecast, short for a fall. A curve inside the grey band did no better than tossing a coin.",
  );
  const drawdown = figure(
    grid,
    "Drawdown, test period",
    `The fall of each net value from its running peak. Costs are ${percent(view.cost)} of value per unit of position changed.`,
  );
  const band = {
    label: "coin flips, 5% to 95%",
    low: view.coinFlipLow,
    high: view.coinFlipHigh,
    colour: "#e3e6eb",
  };
  timeChart(value, view.curveTimes, {
    axis: "Wealth (start = 1)",
    curves: curves((rule) => rule.value),
    band,
    format: (wealth) => rounded(wealth),
  });
  timeChart(drawdown, view.curveTimes, {
    axis: "Fall from peak",
    curves: curves((rule) => rule.drawdown.map((fall) => minus(0, fall) || 0)),
    format: percent,
  });
}

/** @param {HTMLElement} parent @param {ForecastView} view */
function drawRisk(parent, view) {
  if (view.risk.length === 0) return;
  /** @type {[string, string, (risk: Risk) => string][]} */
  const columns = [
    ["Net value", "start = 1", (risk) => fixed(risk.netValue, 3)],
    ["Net value", "after costs", (risk) => fixed(risk.netValueAfterCosts, 3)],
    ["Volatility", "a year", (risk) => percent(risk.volatility)],
    ["Sharpe", "annualised", (risk) => fixed(risk.sharpe, 2)],
    ["Sharpe", "after costs", (risk) => fixed(risk.sharpeAfterCosts, 2)],
    ["Drawdown", "largest", (risk) => percent(risk.maxDrawdown)],
    ["Additive value", "not wealth", (risk) => fixed(risk.additiveNetValue, 3)],
  ];
  table(
    figure(
      parent,
      "Return and risk of the sign rule",
      "Means over seeds; an illustration with no significance test. The additive value is the GLAD paper's measure: 1 plus the sum of log returns.",
    ),
    "",
    [
      element("th", "", "Rule"),
      ...columns.map(([label, hint]) => element("th", "number", label, element("small", "", hint))),
    ],
    view.risk.map((risk) => [
      risk.ruined ? `${risk.rule} (ruined)` : risk.rule,
      columns.map(([, , of]) => element("td", "number", of(risk))),
    ]),
  );
}
