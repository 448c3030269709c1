// All that the run has on one symbol, whether or not a chart had room for it.

import { FINDINGS } from "./findings.js";
import { figuresOf } from "./gains.js";
import { UNDEFINED, armAndHead, counted, distinct, rounded, shortTime } from "./format.js";
import { block, element, figure, footnote, numberHeading, redraw, table } from "./layout.js";
import { LOSS, overview, results } from "./results.js";

const FINDINGS_BY_SYMBOL = results.quality.bySymbol ?? [];

/** With those that were left out. */
const SYMBOLS = distinct([
  ...overview.symbols,
  ...FINDINGS_BY_SYMBOL.map((each) => each.symbol),
]).filter(Boolean);

/** @param {HTMLElement} host */
export function drawLookup(host) {
  if (!results.dated || SYMBOLS.length === 0) return;
  const box = figure(
    host,
    "Look up a symbol",
    "Its scores, and what was wrong with its prices. Symbols that were left out of the study are here too.",
  );
  const names = element("datalist", "", ...SYMBOLS.map((symbol) => new Option("", symbol)));
  names.id = "symbol-names";
  const field = Object.assign(element("input"), {
    type: "search",
    value: SYMBOLS[0],
    spellcheck: false,
  });
  field.setAttribute("list", names.id);
  box.append(element("div", "controls", element("label", "", "Symbol", field), names));
  const found = block(box, "found");
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => redraw(found, (body) => describe(body, field.value)));
  describe(found, field.value);
}

/** @param {HTMLElement} body @param {string} typed */
function describe(body, typed) {
  const sought = typed.trim().toLowerCase();
  const alike = SYMBOLS.filter((name) => name.toLowerCase().includes(sought));
  const symbol = SYMBOLS.includes(typed)
    ? typed
    : alike.find((name) => name.toLowerCase() === sought);
  if (symbol === undefined) {
    const text =
      alike.length > 0
        ? `Type one of ${alike.slice(0, 12).join(", ")}${alike.length > 12 ? ` or ${counted(alike.length - 12)} more` : ""}.`
        : `The run read no symbol “${typed.trim()}”.`;
    return body.append(element("p", "quiet", text));
  }
  if (!overview.symbols.includes(symbol))
    body.append(element("p", "notice", `${symbol} took no part in the study.`));
  drawFindings(body, symbol);
  drawVerdicts(body, symbol);
  drawScores(body, symbol);
}

/** @param {string} text */
const prose = (text) => element("td", "prose", text);

/** @param {string} text */
const figureCell = (text) => element("td", "number", text);

/** @param {string[]} labels */
const headings = (...labels) => labels.map((label) => element("th", "", label));

/** @param {HTMLElement} body @param {string} symbol */
function drawFindings(body, symbol) {
  body.append(element("h4", "", `Data quality of ${symbol}`));
  if (!results.quality.bySymbol)
    return footnote(body, "This run folder kept its findings only in data_quality.csv.");
  const groups = FINDINGS_BY_SYMBOL.filter((each) => each.symbol === symbol);
  if (groups.length === 0) return footnote(body, "Nothing was found wrong with its prices.");
  /** @param {number} bars */
  const rows = (bars) => figureCell(bars > 0 ? counted(bars) : UNDEFINED);
  table(
    body,
    "",
    [
      ...headings("Finding", "What the run did"),
      numberHeading("Times", ""),
      numberHeading("Rows", ""),
    ],
    groups.map(({ kind, action, findings, bars }) => [
      kind,
      [prose(results.actions[action] ?? action), figureCell(counted(findings)), rows(bars)],
    ]),
  );
  const listed = groups
    .flatMap((group) => group.listed.map((finding) => ({ ...finding, kind: group.kind })))
    .sort((a, b) => a.time.localeCompare(b.time));
  body.append(element("h4", "", "Each finding"));
  table(
    body,
    "",
    [...headings("From", "Finding"), numberHeading("Rows", ""), ...headings("Detail")],
    listed.map(({ time, kind, bars, detail }) => [
      shortTime(time) || UNDEFINED,
      [prose(kind), rows(bars), prose(detail)],
    ]),
  );
  for (const { kind, findings, listed: own } of groups)
    if (own.length < findings)
      footnote(
        body,
        `The ${counted(own.length)} largest of the ${counted(findings)} findings of ${kind} are listed; data_quality.csv has all.`,
      );
}

/** Only a symbol with models of its own has any. @param {HTMLElement} body @param {string} symbol */
function drawVerdicts(body, symbol) {
  const tests = [
    ...results.increments.map((each) => ({
      ...each,
      name: each.arm,
      question: `added to ${overview.baseline}`,
    })),
    ...results.verdicts.map((each) => ({
      ...each,
      name: armAndHead(each),
      question: `alone, against ${each.baseline}`,
    })),
  ].filter((each) => each.symbol === symbol);
  if (tests.length === 0) return;
  body.append(element("h4", "", `Verdicts on ${symbol}`));
  table(
    body,
    "",
    [...headings("Arm", "Tested", "Verdict"), numberHeading("Gain", LOSS)],
    tests.map((each) => [
      each.name,
      [
        prose(each.question),
        element("td", `finding ${each.finding.toLowerCase()}`, FINDINGS[each.finding].label),
        figureCell(figuresOf(each).gain),
      ],
    ]),
  );
}

/** @param {HTMLElement} body @param {string} symbol */
function drawScores(body, symbol) {
  const own = results.diagnostics.bySymbol?.find((each) => each.symbol === symbol);
  if (!own) return;
  const [metric] = overview.metrics;
  body.append(element("h4", "", `Scores on ${symbol}`));
  table(
    body,
    "",
    [
      ...headings("Arm"),
      numberHeading(metric.label, symbol),
      numberHeading(metric.label, "all symbols"),
    ],
    results.matrix.map((row, index) => [
      armAndHead(row),
      [own.scores[index], row.scores.find((score) => score.metric === metric.name)?.mean].map(
        (value) => figureCell(rounded(value)),
      ),
    ]),
  );
  footnote(
    body,
    "Means over folds and seeds. One symbol's score is mostly noise. scores.csv has its other metrics.",
  );
}
