// Draws the page from the top, and leaves out the sections that this run has nothing for.

import { drawAnswer, drawForest } from "./answer.js";
import { drawCards } from "./cards.js";
import { drawFolds } from "./folds.js";
import { drawForecasts } from "./forecasts.js";
import { drawAccumulation } from "./increments.js";
import { addCopyButton, all, connectPanes, element } from "./layout.js";
import { drawLookup } from "./lookup.js";
import { drawAblation, drawConfusions } from "./matrix.js";
import { addToMenu } from "./menu.js";
import { drawNumbers, drawParts } from "./numbers.js";
import { connectPrinting } from "./paper.js";
import { drawPaths } from "./paths.js";
import { drawRankings } from "./rankings.js";
import { drawCalibration, drawStability } from "./stability.js";
import { drawNeighbours, drawShapelets } from "./windows.js";

/** By the template's `data-draw` names. @type {Record<string, (host: HTMLElement) => void>} */
const DRAWINGS = {
  answer: drawAnswer,
  accumulation: drawAccumulation,
  forest: drawForest,
  ablation: drawAblation,
  confusions: drawConfusions,
  forecasts: drawForecasts,
  paths: drawPaths,
  numbers: drawNumbers,
  parts: drawParts,
  rankings: drawRankings,
  stability: drawStability,
  calibration: drawCalibration,
  folds: drawFolds,
  cards: drawCards,
  neighbours: drawNeighbours,
  shapelets: drawShapelets,
  lookup: drawLookup,
};

/** One drawing's fault must not take the others with it, nor go unseen. @param {HTMLElement} host */
function drawInto(host) {
  try {
    DRAWINGS[host.dataset.draw ?? ""](host);
  } catch (fault) {
    console.error(fault);
    host.append(element("p", "notice trouble", `This part could not be drawn: ${fault}`));
  }
}

async function drawPage() {
  connectPrinting();
  all(document, "[data-panes]").forEach(connectPanes);
  all(document, ".command pre").forEach(addCopyButton);
  for (const section of all(document, "section")) {
    const optional = section.hidden;
    // Charts can measure only what is visible.
    section.hidden = false;
    all(section, "[data-draw]").forEach(drawInto);
    section.hidden = optional && !section.querySelector("figure, select, .trouble");
    if (section.hidden) continue;
    addToMenu(section);
    // Lets the browser show the first screen before it draws the rest.
    await new Promise((resume) => setTimeout(resume));
  }
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  document.dispatchEvent(new Event("report-drawn"));
}

drawPage();
