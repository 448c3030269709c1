// What all charts share. Users' text reaches ECharts only as the result of a label function, which
// it draws as plain text; it is never a series name, a template, rich text or tooltip HTML.

const INK = "#17212e";
const MUTED = "#5a6675";
const GREY = "#8b95a1";
const FAINT = "#edf0f3";
const BAND = "#d5dae1";
const BLUE = "#0072b2";
const ORANGE = "#d55e00";
const SKY = "#56b4e9";
const CLASS_COLOURS = [BLUE, "#e69f00", "#009e73", "#cc79a7", SKY, ORANGE, INK];
const SHAPES = ["circle", "triangle", "rect", "diamond"];
const FONT = getComputedStyle(document.body).fontFamily;

const resizing = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const drawn = echarts.getInstanceByDom(target);
    if (!drawn) resizing.unobserve(target);
    else if (drawn.getWidth() !== target.clientWidth) drawn.resize();
  }
});

/** @param {HTMLElement} parent @param {number} height in pixels @param {ChartOption} option */
function chart(parent, height, option) {
  const host = block(parent, "chart");
  host.style.height = `${height}px`;
  host.setAttribute("role", "img");
  host.setAttribute("aria-label", parent.closest("figure")?.querySelector("h3")?.textContent ?? "");
  const drawn = echarts.init(host, null, { renderer: "svg" });
  drawn.setOption({
    animation: false,
    useUTC: true,
    textStyle: { fontFamily: FONT },
    grid: { left: 4, right: 18, top: 28, bottom: 28, containLabel: true },
    ...option,
  });
  resizing.observe(host);
  return drawn;
}

/**
 * @param {(hovered: any) => [string, ...[string, string][]]} describe a title, then names and values
 * @param {"item" | "axis"} [trigger]
 */
function tooltip(describe, trigger = "item") {
  return {
    trigger,
    confine: true,
    borderColor: BAND,
    /** @param {unknown} hovered */
    formatter(hovered) {
      const [title, ...rows] = describe(hovered);
      const lines = rows.map(([name, value]) => element("p", "", element("span", "", name), value));
      return element("div", "tip", element("strong", "", title), ...lines);
    },
  };
}

/** @param {string} name with its unit @param {(value: any) => string} [format] */
function xAxis(name, format = (value) => rounded(value, 7)) {
  return {
    type: "value",
    scale: true,
    name,
    nameLocation: "middle",
    nameGap: 26,
    nameTextStyle: { color: MUTED, fontSize: 11.5 },
    axisLine: { show: true, onZero: false, lineStyle: { color: BAND } },
    axisTick: { show: false },
    axisLabel: {
      color: MUTED,
      fontSize: 11,
      hideOverlap: true,
      // ECharts also passes the tick's index, which a format would take for its digits.
      formatter: (/** @type {unknown} */ value) => format(value),
    },
    splitLine: { lineStyle: { color: FAINT } },
  };
}

/** Its name stands level, above it. @param {string} name @param {(value: any) => string} [format] */
function yAxis(name, format) {
  return {
    ...xAxis(name, format),
    nameLocation: "end",
    nameGap: 12,
    nameTextStyle: { color: MUTED, fontSize: 11.5, align: "left" },
    axisLine: { show: false, onZero: false },
  };
}

/** One step per decision, so that closed days leave no gaps. @param {string} name @param {string[]} times */
function timeAxis(name, times) {
  const axis = xAxis(name, (index) => shortTime(times[Number(index)]));
  return {
    ...axis,
    type: "category",
    data: times.map((_, index) => String(index)),
    boundaryGap: false,
    axisLabel: { ...axis.axisLabel, padding: [0, 10] },
    splitLine: { show: false },
  };
}

/** @param {unknown[]} data @param {string} colour @param {ChartOption} [style] */
function lineSeries(data, colour, style = {}) {
  return {
    type: "line",
    data,
    color: colour,
    showSymbol: data.length === 1,
    lineStyle: { width: 1.5, ...style },
    emphasis: { disabled: true },
  };
}

/** The area between two curves on a time axis. @param {Maybe[]} low @param {Maybe[]} high @param {string} colour */
function bandSeries(low, high, colour) {
  const data = low
    .map((value, index) => [index, value, high[index]])
    .filter((point) => point.every(known));
  return {
    type: "custom",
    data,
    encode: { x: 0, y: [1, 2] },
    clip: true,
    silent: true,
    z: 1,
    tooltip: { show: false },
    /** @type {RenderItem} */
    renderItem(params, api) {
      // The first visible point draws the whole band, which leaves no seams.
      if (params.dataIndexInside !== 0) return undefined;
      const visible = data.slice(params.dataIndex, params.dataIndex + params.dataInsideLength);
      const edge = (/** @type {number} */ side) =>
        visible.map((point) => api.coord([point[0], point[side]]));
      return {
        type: "polygon",
        shape: { points: [...edge(1), ...edge(2).reverse()] },
        style: { fill: colour },
      };
    },
  };
}

/** A reference line across the plot. @param {ChartOption} at such as {xAxis: 0} */
function referenceLine(at) {
  return {
    silent: true,
    symbol: "none",
    precision: -1,
    label: { show: false },
    lineStyle: { color: MUTED, width: 1, type: [4, 3] },
    data: [at],
  };
}
