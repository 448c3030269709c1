// The page's data, as ChartData writes it. The records in glad.eval.result explain each field.

/** JSON has no NaN, so an undefined number arrives as null. */
type Maybe = number | null | undefined;
type Finding = "BENEFIT" | "SUSPECT" | "NEGLIGIBLE" | "HARM" | "INCONCLUSIVE" | "INSUFFICIENT_DATA";

interface ArmAndHead {
  arm: string;
  head: string;
}
interface Metric {
  key: string;
  label: string;
  hint: string;
  lowerIsBetter: boolean;
}
interface Summary extends ArmAndHead {
  symbol: string;
  cpuSeconds: number;
  scores: { metric: string; mean: Maybe; spread: Maybe }[];
}
interface Verdict extends ArmAndHead {
  symbol: string;
  baseline: string;
  finding: Finding;
  gain: Maybe;
  low: Maybe;
  high: Maybe;
  p: Maybe;
  worthwhile: Maybe;
  baselineLoss: Maybe;
}

interface Increment extends Verdict {
  dates: Maybe;
  times: string[];
  accumulated: Maybe[];
}
interface Fold {
  symbol: string;
  fold: number;
  trainFrom: string;
  trainTo: string;
  trainRows: number;
  validationFrom: string;
  validationTo: string;
  validationRows: number;
  testFrom: string;
  testTo: string;
  testRows: number;
}

interface Slice extends ArmAndHead {
  by: string;
  slice: string;
  rows: number;
  loss: Maybe;
  gain: Maybe;
}
interface StressLoss extends ArmAndHead {
  scenario: string;
  loss: Maybe;
  lost: Maybe;
}
interface Chance extends ArmAndHead {
  metric: string;
  low: Maybe;
  high: Maybe;
  shuffles: number;
}
interface Calibration extends ArmAndHead {
  predicted: Maybe[];
  observed: Maybe[];
  rows: number[];
}
interface Confusion extends ArmAndHead {
  symbol: string;
  classes: string[];
  counts: number[][];
}

interface Curve {
  name: string;
  steps: number[];
  values: Maybe[];
}
interface Projection {
  x: Maybe[];
  y: Maybe[];
  outcomes: string[];
  explained: Maybe[];
}
interface Sketch {
  symbol: string;
  time: string;
  outcome: string;
  candles: Maybe[][];
  line: Maybe[];
}
interface Neighbourhood {
  window: Sketch;
  nearest: { window: Sketch; distance: Maybe }[];
  reason: string;
}
interface Match {
  window: Sketch;
  start: number;
  from: string | null;
  to: string | null;
  distance: Maybe;
}
interface Shapelet {
  name: string;
  channel: string;
  values: Maybe[];
  dilation: number;
  normalised: boolean;
  quality: Maybe;
  source: Match | null;
  matches: Match[];
}
interface Lags {
  barsAgo: number[];
  change: Maybe[];
}
interface Card {
  arm: string;
  symbol: string;
  fold: number;
  facts: Record<string, string>;
  curves: Curve[];
  projection: Projection | null;
  neighbours: Neighbourhood[];
  falseNeighbours: Neighbourhood[];
  shapelets: Shapelet[];
  lags: Lags | null;
  searched: { training: number; ofTraining: number; test: number; ofTest: number } | null;
}

interface Period {
  outcomeTimes: string[] | null;
  times: string[];
  last: Maybe[];
  actual: Maybe[];
}
interface NetValue {
  value: Maybe[];
  drawdown: Maybe[];
}
interface Track {
  arm: string;
  fitted: Maybe[];
  predicted: Maybe[];
  low: Maybe[];
  high: Maybe[];
  global: Maybe[];
  local: Maybe[];
  beforeCosts: NetValue;
  afterCosts: NetValue;
}
interface Risk {
  rule: string;
  netValue: Maybe;
  netValueAfterCosts: Maybe;
  volatility: Maybe;
  sharpe: Maybe;
  sharpeAfterCosts: Maybe;
  maxDrawdown: Maybe;
  maxDrawdownAfterCosts: Maybe;
  additiveNetValue: Maybe;
  ruined: boolean;
}
interface ForecastView {
  symbol: string;
  training: Period;
  test: Period;
  testRows: number | null;
  tracks: Track[];
  curveTimes: string[];
  valueTimes: string[] | null;
  buyAndHold: NetValue;
  coinFlipLow: Maybe[];
  coinFlipHigh: Maybe[];
  risk: Risk[];
  cost: Maybe;
  intervalLevel: Maybe;
}

interface PathOrigin {
  time: string;
  outcomeTimes: string[];
  past: Maybe[];
  actual: Maybe[];
  tracks: { arm: string; predicted: Maybe[]; low: Maybe[]; high: Maybe[]; trend: Maybe[] }[];
}
interface StepErrors {
  arm: string;
  mse: Maybe[];
  coverage: Maybe[];
}
interface PathView {
  symbol: string;
  field: string;
  fields: number;
  origins: PathOrigin[];
  errors: StepErrors[];
  intervalLevel: number;
}

interface NumberTrack {
  arm: string;
  predicted: Maybe[];
}

interface NumberView {
  symbol: string;
  volatility: boolean;
  dates: number;
  times: string[];
  actual: Maybe[];
  tracks: NumberTrack[];
  market: NumberTrack | null;
}

interface RankingView extends ArmAndHead {
  times: string[];
  dates: Maybe;
  cost: Maybe;
  rankIcSum: Maybe[];
  spreadSum: Maybe[];
  netSpreadSum: Maybe[];
  deciles: Maybe[];
  spread: Maybe;
  netSpread: Maybe;
  uncappedSpread: Maybe;
  turnover: Maybe;
  breakEvenCost: Maybe;
  delays: number[];
  delayedRankIc: Maybe[];
}

interface SymbolFindings {
  symbol: string;
  kind: string;
  action: string;
  findings: number;
  bars: number;
  listed: { time: string; bars: number; detail: string }[];
}

interface Results {
  overview: {
    kind: string;
    loss: string;
    baseline: string;
    heads: string[];
    metrics: { name: string; label: string }[];
    question: string;
    noSkill: string;
    symbols: string[];
    arms: { name: string; type: string }[];
  };
  dated: boolean;
  increments: Increment[];
  verdicts: Verdict[];
  matrix: Summary[];
  symbolScores: Summary[];
  averaging: string;
  metrics: Metric[];
  folds: Fold[];
  diagnostics: {
    stability: Slice[];
    stress: StressLoss[];
    chance: Chance[];
    calibration: Calibration[];
    confusions: Confusion[];
    bySymbol: { symbol: string; scores: Maybe[] }[] | null;
    valueAtRisk: unknown[] | null;
  };
  cards: Card[];
  forecasts: ForecastView[];
  paths: PathView[];
  numbers: NumberView[];
  rankings: RankingView[];
  quality: { bySymbol: SymbolFindings[] | null };
  actions: Record<string, string | undefined>;
}
