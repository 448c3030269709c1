package glad.cli;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.Glad;
import glad.eval.RunOptions;
import glad.eval.model.Matches;
import glad.eval.model.ModelInfo;
import glad.eval.model.SimilarQuery;
import glad.eval.result.Csv;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "similar",
    description = "Print the earlier windows most like one symbol's, and what followed them.")
@SuppressWarnings("NullAway.Init")
final class SimilarCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PRICES", description = "Price files or folders.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--symbol",
      paramLabel = "S",
      description = "Whose window to search for; needed among several.")
  @Nullable String symbol;

  @Option(
      names = "--date",
      paramLabel = "DATE",
      converter = TimeConverter.class,
      description = "The window's last bar; default the symbol's latest.")
  @Nullable LocalDateTime date;

  @Option(names = "--window", paramLabel = "N", description = "The closes in a window; default 32.")
  @Nullable Integer window;

  @Option(
      names = "--horizon",
      paramLabel = "N",
      description = "The bars that forward_return covers; default 5.")
  @Nullable Integer horizon;

  @Option(names = "--count", paramLabel = "K", description = "How many; default 10.")
  @Nullable Integer count;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "Compare this model's embeddings, and not the shapes of price paths.")
  @Nullable Path model;

  @Mixin ModelInput input = new ModelInput();
  @Mixin PageFlag page = new PageFlag();

  @Override
  public Integer call() {
    // A mistake in a number shows before the files are read.
    int wanted = query("").count();
    Matches found = model == null ? byShape() : byEmbedding(model);
    Csv csv = new Csv(out(), "symbol,time,distance,forward_return");
    found
        .nearest()
        .forEach(
            match ->
                csv.row(match.symbol(), match.time(), match.distance(), match.forwardReturn()));
    out().flush();
    progress()
        .note(
            "Matches for the %d bars of %s up to %s, by %s."
                .formatted(found.closes().length, found.symbol(), found.time(), found.measure()));
    if (found.nearest().size() < wanted) {
      progress().note("No more separate windows had a known outcome by then.");
    }
    progress().note(found.caution());
    page.write(() -> Glad.pages().of(found), progress());
    return Main.DONE;
  }

  private Matches byShape() {
    if (!input.tables.isEmpty()) {
      throw new InputException("--join needs --model: the shape of a price path reads no table");
    }
    RunOptions options = options(input.threads);
    Prices prices = glad().prices(input.reading.study(paths), options);
    prices.notes().forEach(progress()::note);
    return Glad.similar(prices.stretches(), query(symbol(prices.stretches())), options);
  }

  private Matches byEmbedding(Path file) {
    ModelInput.Loaded loaded = input.load(this, file, paths, any -> false, date == null);
    ModelInfo info = loaded.model().info();
    if ((window != null && window != info.window())
        || (horizon != null && horizon != info.horizon())) {
      throw new InputException(
          "this model has a window of %d bars and a horizon of %d; leave out --window and --horizon"
              .formatted(info.window(), info.horizon()));
    }
    return loaded.model().similar(loaded.stretches(), query(symbol(loaded.stretches())));
  }

  private String symbol(List<Bars> stretches) {
    List<String> symbols = stretches.stream().map(Bars::symbol).distinct().toList();
    if (symbol == null && symbols.size() > 1) {
      throw new InputException(
          "the prices hold %d symbols; name one, as in --symbol %s"
              .formatted(symbols.size(), symbols.get(0)));
    }
    return symbol == null ? symbols.get(0) : symbol;
  }

  private SimilarQuery query(String name) {
    SimilarQuery usual = SimilarQuery.of(name);
    return new SimilarQuery(
        name,
        date,
        Objects.requireNonNullElse(window, usual.window()),
        Objects.requireNonNullElse(horizon, usual.horizon()),
        Objects.requireNonNullElse(count, usual.count()));
  }
}
