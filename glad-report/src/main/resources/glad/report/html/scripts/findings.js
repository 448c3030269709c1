// How each finding of a verdict or an increment is drawn.

import { BAND, BLUE, GREY, MUTED, ORANGE } from "./charts.js";

/** @type {Record<Finding, {label: string, colour: string, hollow: boolean}>} */
export const FINDINGS = {
  BENEFIT: { label: "benefit", colour: BLUE, hollow: false },
  SUSPECT: { label: "suspect", colour: "var(--suspect)", hollow: false },
  NEGLIGIBLE: { label: "negligible", colour: MUTED, hollow: false },
  INCONCLUSIVE: { label: "inconclusive", colour: GREY, hollow: true },
  INSUFFICIENT_DATA: { label: "too little data for an interval", colour: BAND, hollow: true },
  HARM: { label: "harm", colour: ORANGE, hollow: false },
};
