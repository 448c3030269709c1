// The values that the page's scripts pass to each other, and the part of ECharts that they call.

type ChartOption = Record<string, unknown>;
type RenderItem = (
  params: {
    dataIndex: number;
    coordSys: { x: number; y: number; width: number; height: number };
  },
  api: { coord(point: Maybe[]): number[] },
) => ChartOption | undefined;

interface ChartPoint {
  seriesIndex: number;
  dataIndex: number;
}
interface Chart {
  setOption(option: ChartOption): void;
  resize(): void;
  getZr(): { flush(): void };
  dispatchAction(action: ChartOption, options?: { silent: boolean }): void;
  /** The slider's ends are percentages. */
  on(event: "datazoom", listener: (slider: { start: number; end: number }) => void): void;
}
declare const echarts: {
  init(host: Element, theme: null, options: { renderer: "svg" }): Chart;
  dispose(host: Element): void;
};

/** `shape` is a class of the legend's style sheet. */
interface LegendEntry {
  label: string;
  colour: string;
  shape: string;
}
interface Choice {
  label: string;
  options: string[];
  initial?: string;
  name?: (option: string) => string;
}
/** `strength` runs from -1 (bad) to 1 (good). */
interface HeatCell {
  row: string;
  column: string;
  text: string;
  strength: number;
  detail: string;
}

interface IntervalRow {
  arm: string;
  group?: string;
}
interface IntervalMark extends ArmAndHead {
  value: Maybe;
  low: Maybe;
  high: Maybe;
  colour: string;
  hollow?: boolean;
  describe?: () => [string, ...[string, string][]];
}
interface IntervalPanel {
  title: string;
  axis: string;
  tick?: (value: number) => string;
  reference: Maybe;
  marks: IntervalMark[];
  /** Broad intervals behind the marks. */
  bands?: IntervalMark[];
  /** What to write in the row of an arm that has no mark. */
  absent: (arm: string) => string;
}

interface PlotCurve {
  label: string;
  values: Maybe[];
  colour: string;
  width?: number;
  dashed?: boolean;
}
interface PlotBand {
  label: string;
  low: Maybe[];
  high: Maybe[];
  colour: string;
}
interface Plot {
  axis: string;
  curves: PlotCurve[];
  band?: PlotBand | null;
  format?: (value: Maybe) => string;
  height?: number;
  /** The value of a dashed level line. */
  reference?: number;
}
/** What a plot's horizontal axis measures. */
interface Frame {
  xAxis: ChartOption;
  dataZoom?: ChartOption;
  inView?: () => { from: number; to: number };
  /** What a tooltip says of an undefined value; empty text leaves its line out. */
  absent: string;
  /** A point's tooltip, given the lines of its values. */
  describe: (index: number, rows: [string, string][]) => [string, ...[string, string][]];
}
/** `coverage` is a sentence, or empty text. */
interface ForecastInterval {
  low: Maybe[];
  high: Maybe[];
  level: Maybe;
  coverage: string;
}
