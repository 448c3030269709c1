package glad.eval.deploy;

import glad.api.encode.Embeddings;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.eval.cores.Cores;
import glad.eval.deploy.Occasions.Occasion;
import glad.eval.explain.Nearest;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Memo;
import glad.eval.fit.WindowBatch;
import glad.eval.model.Matches;
import glad.eval.model.Model;
import glad.eval.model.NeighbourQuery;
import glad.eval.model.SimilarQuery;
import glad.eval.panel.Framing;
import glad.eval.similar.Search;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A model's embeddings, and the searches that use them. */
record Embedder(ModelContents model, Framing framing, Occasions occasions, Memo cache) {
  private record Names() {}

  <T> void embed(
      List<Bars> stretches, Function<List<Model.Embedding>, T> prepare, Consumer<T> use) {
    List<CheckedEncoder> encoders = model.encoders();
    occasions.inBatches(
        stretches,
        batch -> prepare.apply(Occasions.bySymbol(batch, some -> embed(some, encoders))),
        use);
  }

  private List<Model.Embedding> embed(List<Occasion> some, List<CheckedEncoder> encoders) {
    WindowBatch windows = Decider.windows(some);
    Embeddings embedded = windows.embed(encoders);
    List<String> columns = List.of(cache.get(new Names(), String[].class, () -> names(windows)));
    return IntStream.range(0, some.size())
        .mapToObj(
            i ->
                new Model.Embedding(
                    some.get(i).window().symbol(), time(some.get(i)), embedded.row(i), columns))
        .toList();
  }

  /** A value that has no name, or whose name is taken, goes by its position. */
  private String[] names(WindowBatch windows) {
    Set<String> names = new LinkedHashSet<>(List.of("symbol", "time"));
    for (CheckedEncoder encoder : model.encoders()) {
      List<String> own = encoder.fitted().columnNames();
      int width = windows.embed(List.of(encoder)).width();
      for (int i = 0; i < width; i++) {
        String name =
            own.size() == width && !names.contains(own.get(i))
                ? own.get(i)
                : "e" + (names.size() - 2);
        while (!names.add(name)) {
          name += "_";
        }
      }
    }
    return names.stream().skip(2).toArray(String[]::new);
  }

  List<Model.Neighbourhood> neighbours(List<Bars> stretches, NeighbourQuery query) {
    List<CheckedEncoder> encoders = model.encoders();
    Predicate<String> symbols =
        query.symbol() == null ? any -> true : Search.symbol(stretches, query.symbol())::equals;
    LocalDateTime time = query.time();
    List<Occasion> asked =
        time == null
            ? occasions.latest(stretches, symbols)
            : occasions.at(stretches, symbols, TimeScale.toTime(time));
    if (asked.isEmpty()) {
      return List.of();
    }
    Precedents precedents = precedents(stretches);
    Embeddings points = Decider.windows(asked).embed(encoders);
    return Cores.map(
        IntStream.range(0, asked.size()).boxed().toList(),
        i -> {
          Occasion each = asked.get(i);
          return new Model.Neighbourhood(
              each.window().symbol(),
              time(each),
              precedents.nearest(
                  each.window(),
                  points.row(i),
                  query.later() ? Long.MAX_VALUE : each.time(),
                  query.count()));
        });
  }

  private Precedents precedents(List<Bars> stretches) {
    Precedents.Source history = model.history();
    return history.stretches().isEmpty()
        ? Precedents.of(history.from(stretches), framing, model.encoders())
        : cache.get(
            history, Precedents.class, () -> Precedents.of(history, framing, model.encoders()));
  }

  /**
   * Unlike {@link #neighbours}, it samples nothing: each embedding is measured and then dropped.
   */
  Matches similar(List<Bars> stretches, SimilarQuery asked) {
    List<CheckedEncoder> encoders = model.encoders();
    Search search =
        Search.of(
            Occasions.pooled(stretches),
            asked.withWindow(framing.window()).withHorizon(framing.horizon()),
            framing.lookBack());
    List<Bars> past = search.past();
    float[] query =
        Decider.windows(occasions.at(past, past.get(search.own()).symbol()::equals, search.time()))
            .embed(encoders)
            .row(0);
    double[] scale =
        model.history().scale().length > 0
            ? model.history().scale()
            : precedents(past).index().scale();
    List<double[]> squares =
        past.stream()
            .map(bars -> DoubleStream.generate(() -> Double.NaN).limit(bars.size()).toArray())
            .toList();
    Map<String, List<Integer>> bySymbol =
        IntStream.range(0, past.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> past.get(i).symbol()));
    occasions.inBatches(
        past,
        batch -> {
          List<Double> own =
              Occasions.bySymbol(
                  batch,
                  some ->
                      Arrays.stream(
                              Nearest.meanSquares(
                                  Decider.windows(some).embed(encoders), query, scale))
                          .boxed()
                          .toList());
          for (int i = 0; i < batch.size(); i++) {
            Occasion each = batch.get(i);
            for (int stretch : bySymbol.getOrDefault(each.window().symbol(), List.of())) {
              int bar = Arrays.binarySearch(past.get(stretch).time(), each.time());
              if (bar >= 0 && each.exclusion() == null) {
                squares.get(stretch)[bar] = own.get(i);
              }
            }
          }
          return batch.size();
        },
        done -> {});
    return search.matches("the embedding of " + model.info().arm(), squares);
  }

  private static String time(Occasion occasion) {
    return occasion.window().scale().format(occasion.time());
  }
}
