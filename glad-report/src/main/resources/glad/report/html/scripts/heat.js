// Tables of coloured cells. Each cell prints its number, so colour is never the only cue.

import { PAPER } from "./charts.js";
import { UNDEFINED, distinct } from "./format.js";
import { element, table } from "./layout.js";

/** Blue above zero and orange below. @param {number} strength from -1 to 1 */
function tint(strength) {
  const opacity = (0.04 + 0.56 * Math.min(1, Math.abs(strength))).toFixed(2);
  if (strength === 0) return PAPER;
  return strength > 0 ? `rgba(0, 114, 178, ${opacity})` : `rgba(230, 120, 20, ${opacity})`;
}

/**
 * @param {HTMLElement} parent @param {string} corner heads the row names
 * @param {HeatCell[]} cells rows and columns follow their first appearance
 * @param {string[]} [columns]
 */
export function heatTable(
  parent,
  corner,
  cells,
  columns = distinct(cells.map((cell) => cell.column)),
) {
  const byPlace = new Map(cells.map((cell) => [JSON.stringify([cell.row, cell.column]), cell]));
  /** @param {string} row @param {string} column */
  const drawCell = (row, column) => {
    const cell = byPlace.get(JSON.stringify([row, column]));
    const drawn = element("td", "", cell?.text ?? UNDEFINED);
    drawn.style.background = tint(cell?.strength ?? 0);
    if (cell) drawn.title = `${row}, ${column}: ${cell.detail}`;
    return drawn;
  };
  table(
    parent,
    "heat",
    [corner, ...columns].map((name) => element("th", "", name)),
    distinct(cells.map((cell) => cell.row)).map((row) => [
      row,
      columns.map((column) => drawCell(row, column)),
    ]),
  );
}
