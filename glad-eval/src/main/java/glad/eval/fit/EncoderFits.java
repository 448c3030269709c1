package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.execute.IdleCores;
import glad.api.series.TrainingSet;
import glad.eval.cores.Cores;
import glad.eval.fit.FoldFits.Stage;
import glad.eval.panel.Fold;
import glad.runtime.io.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** The encoders of one fold under one seed, and its rows as they embed them. */
record EncoderFits(SharedWork work, Map<JsonNode, Boolean> deterministic, RecentEmbeddings recent) {

  EncoderFits(SharedWork work) {
    this(work, new ConcurrentHashMap<>(), new RecentEmbeddings());
  }

  /** The same fits for another thread. */
  EncoderFits fork() {
    return new EncoderFits(work.fork(), deterministic, recent);
  }

  CheckedEncoder encoder(JsonNode config, Stage stage) {
    Stage rows = fittedAt(stage);
    return work.once(
        "encoder " + rows + Json.canonical(config),
        isDeterministic(config),
        CheckedEncoder.class,
        () -> fit(config, rows));
  }

  private CheckedEncoder fit(JsonNode config, Stage stage) {
    Fold fold = work.fold();
    Encoder encoder = work.build(Kind.ENCODER, Encoder.class, config);
    boolean uncapped = ComponentFailure.guard(Kind.ENCODER, config, encoder::drawsFromEveryRow);
    int[] rows =
        stage == Stage.FINAL ? fold.training() : uncapped ? fold.everyFitRow() : fold.fitRows();
    TrainingSet training = fold.panel().trainingSet(rows);
    RandomGenerator random = work.random(config, isDeterministic(config));
    IdleCores.Lender lender = Cores.lender();
    return new CheckedEncoder(
        config,
        ComponentFailure.guard(
            Kind.ENCODER,
            config,
            () -> IdleCores.lent(lender, () -> encoder.fit(training, random))));
  }

  /** Some positions of the fold's embedded rows under these encoders, side by side. */
  Embeddings embed(List<JsonNode> encoders, Stage stage, int[] positions) {
    return Embeddings.sideBySide(
        encoders.stream().map(config -> embed(config, stage).select(positions)).toList());
  }

  private Embeddings embed(JsonNode config, Stage stage) {
    CheckedEncoder encoder = encoder(config, stage);
    Fold fold = work.fold();
    return recent.get(
        embeddingKey(config, stage),
        () -> encoder.embed(fold.panel().windows(fold.embeddedRows())));
  }

  /** Bills an encoder's fit and its embeddings, which are made now if they will be read. */
  void charge(JsonNode config, Stage stage, boolean willBeRead) {
    encoder(config, stage);
    if (willBeRead) {
      embed(config, stage);
    }
    String key = embeddingKey(config, stage);
    work.bill().put(key, recent.nanos(key));
  }

  boolean isDeterministic(JsonNode encoder) {
    return deterministic.computeIfAbsent(
        encoder, config -> work.build(Kind.ENCODER, Encoder.class, config).deterministic());
  }

  private Stage fittedAt(Stage stage) {
    return work.fold().panel().refitsEncoders() ? stage : Stage.TRIAL;
  }

  private String embeddingKey(JsonNode config, Stage stage) {
    return "embedding " + fittedAt(stage) + Json.canonical(config);
  }
}
