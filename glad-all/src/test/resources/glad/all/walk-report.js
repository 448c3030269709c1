// Appended to a report by ReportBrowserTest. It picks every option of every selector, hovers over
// every chart, logs each fault to the console, and replaces the page with a list of what it saw.

const seen = new Set();
const inspected = new WeakSet();

/** @param {string} place @param {string | null | undefined} text */
const record = (place, text) => seen.add(`${place}: ${text}`);

/** @param {Element} host */
function inspectChart(host) {
  const title = host.closest("figure")?.querySelector("h3")?.textContent;
  const chart = echarts.getInstanceByDom(host);
  chart.getZr().refreshImmediately();
  if (chart.getWidth() < 60) console.error(`${title} has no room`);
  if (/NaN|undefined/.test(host.innerHTML)) console.error(`${title} draws an undefined value`);
  host.querySelectorAll("svg text").forEach((label) => record("label", label.textContent));

  chart.getOption().series.forEach((series, seriesIndex) => {
    if (series.silent || !series.data?.length) return;
    chart.dispatchAction({ type: "showTip", seriesIndex, dataIndex: series.data.length - 1 });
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
  if (shapes.some((shape) => shape.getTotalLength() > 0)) record("chart", title);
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
  for (const drawn of document.querySelectorAll(".heat")) {
    record("table", drawn.closest("figure")?.querySelector("h3")?.textContent);
    drawn.querySelectorAll("th").forEach((heading) => record("heading", heading.textContent));
  }
  document.querySelectorAll("option").forEach((option) => record("option", option.textContent));
  inspectMarkup();
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) console.error("the page scrolls sideways");
}

/** Tries each selector's options, and those of the selectors that an option brings. */
function walk() {
  inspect();
  const fresh = [...document.querySelectorAll("select")].filter((select) => !inspected.has(select));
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

document.addEventListener("report-drawn", () => {
  walk();
  document.querySelectorAll(".chart").forEach((host) => echarts.dispose(host));
  document.body.replaceChildren(`walked=${encodeURIComponent([...seen].join("\n"))}=`);
  document.head.replaceChildren();
});
