package glad.cli;

import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import java.nio.file.Path;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "fit", description = "Tune and fit one arm into a model file.")
@SuppressWarnings("NullAway.Init")
final class FitCommand extends StudyCommand {
  @Option(names = "--arm", required = true, paramLabel = "A", description = "The arm to fit.")
  String arm;

  @Option(
      names = "--head",
      paramLabel = "H",
      description = "Default: the study's first, or for BASELINE+ARM the one that was judged.")
  @Nullable String head;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "MODEL",
      description = "The file to write.")
  Path model;

  @Option(
      names = "--until",
      paramLabel = "DATE",
      converter = TimeConverter.class,
      description = "Learn only from outcomes known before DATE, as a fold that starts then does.")
  @Nullable LocalDateTime until;

  @Option(names = "--seed", paramLabel = "N", description = "Default: the study's first.")
  @Nullable Long seed;

  @Option(
      names = "--symbol",
      paramLabel = "S",
      description = "Which, if each symbol has its own model.")
  @Nullable String symbol;

  @Option(
      names = "--keep-prices",
      description = "Store the training prices in the model, for neighbors.")
  boolean keepPrices;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  @Nullable Integer threads;

  @Override
  public Integer call() {
    Model fitted =
        glad()
            .fit(
                study(),
                new FitRequest(arm, head, until, seed, symbol, keepPrices),
                model,
                options(threads));
    ModelInfo info = fitted.info();
    out().println(info.question());
    out()
        .println(
            TerminalText.printable(
                "Fitted %s%s on %s windows from %s to %s. A prediction needs %s bars of history."
                    .formatted(
                        info.arm(),
                        info.head().isEmpty() ? "" : " with " + info.head(),
                        info.trainingRows(),
                        info.trainedFrom(),
                        info.trainedTo(),
                        info.lookBack())));
    if (fitted.symbolsNeeded() > 1) {
      out()
          .println(
              "It needs peers: give it at least " + fitted.symbolsNeeded() + " symbols together.");
    }
    if (!fitted.tables().isEmpty()) {
      out()
          .println(
              TerminalText.printable(
                  "It needs tables: give it --join " + String.join(" --join ", fitted.tables())));
    }
    fitted.units().forEach(out()::println);
    info.facts()
        .forEach(
            (name, value) -> out().println(TerminalText.printable("  " + name + ": " + value)));
    out().println("Model: " + model);
    return Main.DONE;
  }
}
