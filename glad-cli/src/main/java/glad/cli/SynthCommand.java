package glad.cli;

import glad.api.InputException;
import glad.data.synth.SyntheticMarket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

@Command(
    name = "synth",
    description = "Write a seeded synthetic market, with or without a motif or earnings.",
    showDefaultValues = true)
final class SynthCommand extends Subcommand {
  @Option(names = "--out", paramLabel = "DIR", description = "The folder, for one file per symbol.")
  Path folder = Path.of("synth");

  @Option(
      names = "--symbols",
      paramLabel = "N",
      description = "How many symbols: 4, or with --earnings 200.",
      showDefaultValue = Visibility.NEVER)
  @Nullable Integer symbols;

  @Option(names = "--bars", paramLabel = "N", description = "Daily bars per symbol.")
  int bars = 3000;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same files.")
  long seed = 1;

  @Option(names = "--correlation", paramLabel = "R", description = "Between symbols' returns.")
  double correlation = 0.3;

  @Option(
      names = "--motif",
      arity = "0..1",
      fallbackValue = "0.8",
      paramLabel = "STRENGTH",
      description =
          "Plant two motifs that set the next bar's sign with chance (1 + STRENGTH) / 2; 0.8 if no value is given.")
  double motif;

  @Option(
      names = "--cross-motif",
      arity = "0..1",
      fallbackValue = "0.8",
      paramLabel = "STRENGTH",
      description =
          "Plant two motifs after which a symbol beats or trails the others for five bars, for the target rank; 0.8 if no value is given.")
  double crossMotif;

  @Option(
      names = "--earnings",
      description =
          "Make volatility of known market, stock and quarterly parts, for the target realised-volatility.")
  boolean earnings;

  @Override
  public Integer call() {
    // A network needs a wide panel to learn the calendar from.
    int count = symbols != null ? symbols : earnings ? 200 : 4;
    try {
      List<Path> files =
          new SyntheticMarket(count, bars, seed, correlation, motif, crossMotif, earnings)
              .write(folder);
      out().println("Wrote " + files.size() + " files of " + bars + " bars to " + folder);
      return Main.DONE;
    } catch (IOException e) {
      throw new InputException("cannot write to " + folder + ": " + e.getMessage(), e);
    }
  }
}
