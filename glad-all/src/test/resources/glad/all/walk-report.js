// Run before a report's own scripts by the browser tests, which call its functions. Each logs the
// faults that it finds to the console.

const drawn = new Promise((resume) =>
  document.addEventListener("report-drawn", resume),
);
const seen = new Set();
const inspected = new WeakSet();

/** @param {string} place @param {string | null | undefined} text */
const record = (place, text) => seen.add(`${place}: ${text}`);

const every = (query, parent = document) => [...parent.querySelectorAll(query)];
const titleOf = (part) =>
  part.closest("figure")?.querySelector("h3")?.textContent;
const frame = () =>
  new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
const settled = () => drawn.then(frame).then(frame);
const zoomable = () =>
  every(".dates").map((dates) => dates.previousElementSibling);

/** The first and last date of each zoomable chart's axis, which its fields must show. */
function datesInView() {
  return zoomable().map((host) => {
    const [{ startValue, endValue }] = echarts
      .getInstanceByDom(host)
      .getOption().dataZoom;
    const [from, to] = every("input", host.nextElementSibling).map(
      (field) => field.value,
    );
    const week = 7 * 86_400_000;
    if (
      Math.abs(Date.parse(from) - startValue) > week ||
      Math.abs(Date.parse(to) - endValue) > week
    )
      console.error(`${titleOf(host)} shows other dates than its fields`);
    return `${from} ${to}`;
  });
}

/** Shows all dates and brings a slider into view; gives the place of its left handle. */
async function sliderHandle(index) {
  const host = zoomable()[index];
  host.nextElementSibling.querySelector("button").click();
  host.scrollIntoView({ block: "center" });
  await frame();
  const [handle] = every("path[stroke='var(--muted)']", host)
    .map((path) => path.getBoundingClientRect())
    .filter((box) => box.top > host.getBoundingClientRect().bottom - 30);
  return [handle.x + handle.width / 2, handle.y + handle.height / 2];
}

/** Every band that a legend promises under a zoomable chart is there. */
function inspectBands() {
  for (const host of zoomable()) {
    const colour =
      host.parentElement.querySelector(".legend .area")?.style.color;
    const band = host.querySelector(`[fill="${colour}"]`)?.getBBox();
    if (colour && !(band?.width > host.clientWidth / 2 && band.height > 0))
      console.error(`${titleOf(host)} lost its band`);
  }
}

const figureOf = (title) =>
  every("figure").find((one) => titleOf(one) === title);
const chartOf = (title) => figureOf(title).querySelector(".chart");
const selectorOf = (section, label) =>
  every(`#${section} label`).find((one) => one.firstChild.data === label)
    .lastChild;

/** Brings an element into view, and gives a point near its left end. */
async function placeOf(part) {
  part.scrollIntoView({ block: "center" });
  await frame();
  const box = part.getBoundingClientRect();
  return [box.x + 12, box.y + box.height / 2];
}

/** Brings a chart into view, and gives a point above a day. */
async function placeOfDay(title, day) {
  const host = chartOf(title);
  const [, y] = await placeOf(host);
  const x = echarts
    .getInstanceByDom(host)
    .convertToPixel({ xAxisIndex: 0 }, Date.parse(day));
  return [host.getBoundingClientRect().x + x, y];
}

/** A chart's tooltip, once ECharts has stopped holding it back. */
async function tooltipOf(title) {
  await new Promise((resume) => setTimeout(resume, 150));
  await frame();
  const tip = chartOf(title).querySelector(".tip");
  const lines = every("p", tip).map((line) =>
    [...line.childNodes].map((part) => part.textContent),
  );
  return { title: tip.firstChild.textContent, ...Object.fromEntries(lines) };
}

/** The curves that span most of a chart's width, as the colours that a reader sees. */
const curveColours = (title) =>
  every("path[stroke^='var(--series']", chartOf(title))
    .filter((path) => path.getBBox().width > chartOf(title).clientWidth / 2)
    .map((path) => getComputedStyle(path).stroke);

/** A figure's tables, as rows of texts by heading. */
const rowsOf = (title) =>
  every("table", figureOf(title)).flatMap(({ rows: [head, ...body] }) =>
    body.map(({ cells }) =>
      Object.fromEntries(
        [...cells].map((cell, at) => [
          head.cells[at].innerText.trim().replace("\n", ", "),
          cell.textContent,
        ]),
      ),
    ),
  );

/** Picks an option of a section's selector. */
function pick(section, label, option) {
  const select = selectorOf(section, label);
  select.value = option;
  select.dispatchEvent(new Event("change"));
}

/** The values of a chart's curve or bars, as ECharts holds them. */
function drawnValues(title, curve) {
  const host = every(".chart").find((one) => titleOf(one) === title);
  const { data } = echarts.getInstanceByDom(host).getOption().series[curve];
  return data
    .map((point) => (Array.isArray(point) ? point[1] : point))
    .filter(Number.isFinite);
}

/** Nothing is cut off, no labels collide, and no name lies under a mark. */
function inspectLayout() {
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth && !page.matches(".paper"))
    console.error("the page scrolls sideways");
  for (const host of every(".chart")) {
    const room = host.getBoundingClientRect();
    const boxes = (query) =>
      every(query, host).map((part) => part.getBoundingClientRect());
    if (Math.abs(boxes("svg")[0].width - room.width) > 1)
      console.error(`${titleOf(host)} does not fit its box`);
    if (
      boxes("svg text").some(
        (text) => text.left < room.left - 1 || text.right > room.right + 1,
      )
    )
      console.error(`${titleOf(host)} cuts a label at ${innerWidth} pixels`);
    const labels = every("svg text", host).map((text) => [
      text.textContent,
      text.getBoundingClientRect(),
    ]);
    // A label's box is taller than its letters.
    const touch = (a, b) =>
      a.left < b.right + 2 &&
      b.left < a.right + 2 &&
      a.top < b.bottom - 4 &&
      b.top < a.bottom - 4;
    labels.forEach(([text, box], index) => {
      const other = labels
        .slice(0, index)
        .find(([, earlier]) => touch(box, earlier));
      if (other)
        console.error(
          `${titleOf(host)}: "${other[0]}" meets "${text}" at ${innerWidth} pixels`,
        );
    });
    const names = boxes("text[fill='var(--ink)'][style*='weight:500']");
    const plot =
      names.length && echarts.getInstanceByDom(host).getOption().grid[0];
    if (
      names.some(
        (name) =>
          name.right > room.left + (room.width * parseFloat(plot.left)) / 100,
      )
    )
      console.error(`${titleOf(host)} draws names under its marks`);
  }
}

/** The titles of the tables that have columns out of sight. */
const cutTables = () =>
  every("table")
    .filter((table) => table.offsetWidth > table.parentElement.clientWidth + 1)
    .map(titleOf);

// Added last, so that it sees the page as the report's own listener leaves it.
drawn.then(() =>
  addEventListener("beforeprint", () => {
    inspectLayout();
    cutTables().forEach((title) => console.error(`printing cuts ${title}`));
    if (every("main details:not([open], .names)").length)
      console.error("printing leaves a part folded");
    record("printed", document.body.clientWidth);
  }),
);

/** @param {Element} host */
function inspectChart(host) {
  const title = titleOf(host);
  const chart = echarts.getInstanceByDom(host);
  chart.getZr().refreshImmediately();
  if (chart.getWidth() < 60) console.error(`${title} has no room`);
  if (/NaN|undefined/.test(host.innerHTML))
    console.error(`${title} draws an undefined value`);
  host
    .querySelectorAll("svg text")
    .forEach((label) => record("label", label.textContent));

  chart.getOption().series.forEach((series, seriesIndex) => {
    if (series.silent || !series.data?.length) return;
    chart.dispatchAction({
      type: "showTip",
      seriesIndex,
      dataIndex: series.data.length - 1,
    });
    const tip = host.querySelector(".tip");
    if (tip) record("tooltip", tip.querySelector("strong")?.textContent);
    inspectMarkup();
  });
  // A tooltip needs a point to stand on, which stripes and reference lines cannot fake.
  if (chart.getOption().tooltip?.length && !host.querySelector(".tip")) {
    console.error(`${title} has no point to hover over`);
  }
  chart.dispatchAction({ type: "hideTip" });

  // Axes and sliders are shapes too, so a chart counts as drawn only if some remain without them.
  const { xAxis, yAxis, dataZoom = [] } = chart.getOption();
  const hidden = () => ({ show: false });
  chart.setOption({
    xAxis: xAxis.map(hidden),
    yAxis: yAxis.map(hidden),
    dataZoom: dataZoom.map(hidden),
  });
  chart.getZr().refreshImmediately();
  const shapes = [...host.querySelectorAll("svg > g :is(path, polygon)")];
  if (shapes.some((shape) => shape.getTotalLength() > 0))
    record("chart", title);
  else console.error(`${title} shows no data`);
}

/** The report uses neither tag; the test's names hold them. */
function inspectMarkup() {
  if (document.querySelector("b, img")) console.error("text became markup");
}

function inspect() {
  for (const host of document.querySelectorAll(".chart")) {
    if (!inspected.has(host)) inspectChart(host);
    inspected.add(host);
  }
  for (const table of every("table")) {
    record("table", titleOf(table));
    every("th", table).forEach((heading) =>
      record("heading", heading.textContent),
    );
  }
  every(".notice, .footnote, .legend li").forEach((note) =>
    record("note", note.textContent.trim()),
  );
  document
    .querySelectorAll("option")
    .forEach((option) => record("option", option.textContent));
  inspectMarkup();
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth)
    console.error("the page scrolls sideways");
}

/**
 * Tries each selector's options, and those of the selectors that an option brings. It spoils the
 * charts, so it comes last.
 */
function walk() {
  inspect();
  const fresh = [...document.querySelectorAll("select")].filter(
    (select) => !inspected.has(select),
  );
  fresh.forEach((select) => inspected.add(select));
  for (const select of fresh) {
    const count = select.options.length;
    const first = select.selectedIndex;
    for (let step = 1; step <= count && select.isConnected; step++) {
      select.selectedIndex = (first + step) % count;
      select.dispatchEvent(new Event("change"));
      walk();
    }
  }
}
