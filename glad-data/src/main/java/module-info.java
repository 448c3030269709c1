/** Price and benchmark files, cleaning, targets and synthetic markets. */
@org.jspecify.annotations.NullMarked
module glad.data {
  requires static org.jspecify;
  requires transitive glad.api;
  requires ch.randelshofer.fastdoubleparser;
  requires de.siegmar.fastcsv;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;
  requires org.dhatim.fastexcel.reader;

  exports glad.data.synth;

  opens glad.data.cases;
  opens glad.data.prices;
  opens glad.data.targets;

  provides glad.api.Provider with
      glad.data.prices.CsvPrices,
      glad.data.cases.TsCases,
      glad.data.cases.UcrCases,
      glad.data.targets.Direction,
      glad.data.targets.Volatility,
      glad.data.targets.RealisedVolatility,
      glad.data.targets.MeanRange,
      glad.data.targets.LargestGap,
      glad.data.targets.TradedVolume,
      glad.data.targets.Rank,
      glad.data.targets.TripleBarrier,
      glad.data.targets.LabelColumn,
      glad.data.targets.Close,
      glad.data.targets.AnySeries;
}
