// Forecasts, their parts, and what trading on their sign would have done.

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
    if (arm !== overview.noSkill) explainFlatLine(body, view, track);
    if (period === "test") {
      drawPredictions(body, "test", view.test, track.predicted, intervalOf(view, track));
      drawContributions(body, view.test, track);
    } else drawPredictions(body, "training", view.training, track.fitted, null);
    drawNetValue(body, view, track);
    drawRisk(body, view);
  });
}

/** @param {HTMLElement} parent @param {ForecastView} view @param {Track} track */
function explainFlatLine(parent, { symbol, test }, { arm, predicted }) {
  const card = results.cards.find((one) => one.arm === arm && [symbol, ""].includes(one.symbol));
  const untrained = card?.facts["chosen epoch"]?.includes("untrained");
  const flat = test.times.filter((_, index) => predicted[index] === test.last[index]);
  const remarks = [
    untrained &&
      `${arm} stayed untrained in fold ${card?.fold}: no epoch improved on its first weights.`,
    flat.length > test.times.length / 20 &&
      `It forecasts no change on ${percent(flat.length / test.times.length, 2)} of the test dates shown, as an untrained network does, and the sign rule then stays out of the market.`,
  ].filter(Boolean);
  if (remarks.length > 0) parent.append(element("p", "notice", remarks.join(" ")));
}

/** @param {ForecastView} view @param {Track} track @returns {ForecastInterval} */
function intervalOf(view, track) {
  const rows = [...results.featuredScores, ...results.matrix].filter(
    (row) => row.arm === track.arm,
  );
  const row = rows.find((one) => one.symbol === view.symbol) ?? rows.find((one) => !one.symbol);
  const coverage = row?.scores.find((score) => score.metric === "coverage")?.mean;
  const whose = row?.symbol || overview.symbols.length === 1 ? view.symbol : "all symbols";
  return {
    ...track,
    level: view.intervalLevel,
    coverage: known(coverage)
      ? `Over the test rows of ${whose}, the interval held ${percent(coverage, 2)} of the closes (the mean over folds and seeds).`
      : "",
  };
}

/**
 * @param {HTMLElement} parent @param {string} name @param {Period} period @param {Maybe[]} predicted
 * @param {ForecastInterval | null} interval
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
      colour: PALE_BLUE,
    },
  });
  const levels = figure(
    grid,
    `Levels, ${name} period`,
    "The close at the horizon, and its forecast. Drag a slider or type dates to zoom every chart.",
  );
  const changes = figure(
    grid,
    `Changes, ${name} period`,
    `The same, less the last known close. ${interval?.coverage || "A forecast that hugs zero claims to know little."}`,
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
    colour: FAINT,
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
