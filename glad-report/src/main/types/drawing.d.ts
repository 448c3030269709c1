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

interface TimeCurve {
  label: string;
  values: Maybe[];
  colour: string;
  width?: number;
  dashed?: boolean;
}
interface TimeBand {
  label: string;
  low: Maybe[];
  high: Maybe[];
  colour: string;
}
interface TimePlot {
  axis: string;
  curves: TimeCurve[];
  band?: TimeBand | null;
  /** Of points that stand at their outcome's date, the dates of their decisions. */
  signals?: string[];
  format?: (value: Maybe) => string;
  height?: number;
  /** The value of a dashed level line. */
  reference?: number;
}
/** `coverage` is a sentence, or empty text. */
interface ForecastInterval {
  low: Maybe[];
  high: Maybe[];
  level: Maybe;
  coverage: string;
}
