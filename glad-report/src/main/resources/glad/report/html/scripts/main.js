// Draws the page from the top, and leaves out the sections that this run has nothing for.

/** By the template's `data-draw` names. @type {Record<string, (host: HTMLElement) => void>} */
const DRAWINGS = {
  answer: drawAnswer,
  accumulation: drawAccumulation,
  forest: drawForest,
  ablation: drawAblation,
  confusions: drawConfusions,
  forecasts: drawForecasts,
  numbers: drawNumbers,
  rankings: drawRankings,
  stability: drawStability,
  calibration: drawCalibration,
  folds: drawFolds,
  cards: drawCards,
  neighbours: drawNeighbours,
  shapelets: drawShapelets,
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
  all(document, "[data-panes]").forEach(connectPanes);
  all(document, ".command pre").forEach(addCopyButton);
  for (const section of all(document, "section")) {
    const optional = section.hidden;
    // Charts can measure only what is visible.
    section.hidden = false;
    all(section, "[data-draw]").forEach(drawInto);
    section.hidden = optional && !section.querySelector("figure, select, .trouble");
    if (section.hidden) continue;
    const link = element("a", "", section.dataset.nav ?? "");
    link.href = `#${section.id}`;
    document.querySelector("nav")?.append(link);
    // Lets the browser show the first screen before it draws the rest.
    await new Promise((resume) => setTimeout(resume));
  }
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  document.dispatchEvent(new Event("report-drawn"));
}

drawPage();
