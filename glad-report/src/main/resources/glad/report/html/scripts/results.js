// What the run found, as ChartData wrote it into the page.

/** @type {Results} */
export const results = JSON.parse(document.getElementById("results")?.textContent ?? "");
export const overview = results.overview;
export const SYMBOL_LABEL = results.dated ? "Symbol" : "Set";
export const OUTCOME = results.dated ? "outcome" : "class";
export const LOSS = overview.loss;

/** Gains are then in RankIC, and otherwise shares of a loss. */
export const RANKED = overview.kind === "RANKING";
