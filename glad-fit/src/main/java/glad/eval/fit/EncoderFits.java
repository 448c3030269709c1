package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.series.Joined;
import glad.api.series.TrainingSet;
import glad.eval.cores.Cores;
import glad.eval.fit.FoldFits.Stage;
import glad.eval.outside.Outside;
import glad.eval.panel.Fold;
import java.util.List;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/**
 * The encoders of one fold under one seed, and its rows as they embed them.
 *
 * @param recent the embeddings that were last asked for
 */
record EncoderFits(SharedWork work, Memo recent) {
  private record IgnoresSeed(JsonNode encoder) {}

  /** Each thread at work needs an embedding of its own. */
  EncoderFits(SharedWork work) {
    this(work, Memo.ofAtMost(Math.max(FoldFits.EMBEDDINGS_KEPT, Cores.threads())));
  }

  EncoderFits under(Calls calls) {
    return new EncoderFits(work.under(calls), recent);
  }

  CheckedEncoder encoder(JsonNode config, Stage stage) {
    Stage rows = fittedAt(stage);
    return work.once(
        new Work(Work.Step.PART, rows, config),
        isDeterministic(config),
        CheckedEncoder.class,
        () -> fit(config, rows));
  }

  private CheckedEncoder fit(JsonNode config, Stage stage) {
    Fold fold = work.fold();
    Calls calls = work.calls();
    Encoder encoder = work.build(Kind.ENCODER, Encoder.class, config);
    boolean uncapped = calls.guard(Kind.ENCODER, config, encoder::drawsFromEveryRow);
    int[] rows =
        stage == Stage.FINAL ? fold.training() : uncapped ? fold.everyFitRow() : fold.fitRows();
    List<String> joined = calls.guard(Kind.ENCODER, config, encoder::joinedColumns);
    Outside outside =
        fold.panel()
            .market()
            .filter(any -> !joined.isEmpty())
            .map(panel -> panel.framing().outside())
            .orElse(Outside.NONE);
    Joined ofFold = outside.hasFolds() ? outside.inFold(fold.number()) : null;
    TrainingSet whole = fold.panel().trainingSet(rows);
    TrainingSet training =
        new TrainingSet(
            whole.shape(),
            CheckedEncoder.declaring(joined, ofFold, whole.windows()),
            whole.outcomes(),
            calls.idleCores());
    RandomGenerator random = work.random(config, isDeterministic(config));
    return new CheckedEncoder(
        config,
        calls.guard(Kind.ENCODER, config, () -> encoder.fit(training, random)),
        joined,
        ofFold);
  }

  /** Some positions of the fold's embedded rows under these encoders, side by side. */
  Embeddings embed(List<JsonNode> encoders, Stage stage, int[] positions) {
    return Embeddings.sideBySide(
        encoders.stream().map(config -> embed(config, stage).select(positions)).toList());
  }

  private Embeddings embed(JsonNode config, Stage stage) {
    CheckedEncoder encoder = encoder(config, stage);
    Fold fold = work.fold();
    Work key = embedding(config, stage);
    return recent.get(
        key,
        Embeddings.class,
        work.costed(
            key,
            isDeterministic(config),
            () -> encoder.embed(fold.panel().windows(fold.embeddedRows()), work.calls())));
  }

  /** Bills an encoder's fit and its embeddings, which are made now if they will be read. */
  void charge(JsonNode config, Stage stage, boolean willBeRead) {
    encoder(config, stage);
    if (willBeRead) {
      embed(config, stage);
    }
    work.charge(embedding(config, stage), isDeterministic(config));
  }

  boolean isDeterministic(JsonNode encoder) {
    return work.seedless()
        .get(
            new IgnoresSeed(encoder),
            Boolean.class,
            () -> work.build(Kind.ENCODER, Encoder.class, encoder).deterministic());
  }

  private Stage fittedAt(Stage stage) {
    return work.fold().panel().refitsEncoders() ? stage : Stage.TRIAL;
  }

  private Work embedding(JsonNode config, Stage stage) {
    return new Work(Work.Step.EMBEDDING, fittedAt(stage), config);
  }
}
