package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.head.Examples;
import glad.api.head.Head;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.eval.cores.Cores;
import glad.eval.panel.Fold;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The fits of one fold under one seed, for one thread. Each is a pure function of its configuration
 * and the fold's training rows, so it is done once however many trials and cells need it.
 */
public final class FoldFits {
  /** Enough for a fused arm's branches; more would only hold memory. */
  public static final int EMBEDDINGS_KEPT = 4;

  /** Trials fit on the early training rows; the winner is refitted on all of them. */
  enum Stage {
    TRIAL,
    FINAL
  }

  private final Fold fold;
  private final SharedWork work;
  private final EncoderFits encoding;
  private final List<Outcomes.Split> innerFolds;
  private String examplesKey = "";
  private @Nullable Examples examples;

  /**
   * Starts with nothing fitted under this seed.
   *
   * @param seedless the fold's deterministic fits, shared with other seeds and threads
   */
  public FoldFits(Catalog catalog, Fold fold, long seed, Memo seedless) {
    this(
        new EncoderFits(new SharedWork(catalog, fold, seed, seedless)),
        fold.panel().innerFolds(fold));
  }

  private FoldFits(EncoderFits encoding, List<Outcomes.Split> innerFolds) {
    this.encoding = encoding;
    this.innerFolds = innerFolds;
    work = encoding.work();
    fold = work.fold();
  }

  /** The same fits for another thread, with a bill of its own. */
  FoldFits fork() {
    return new FoldFits(encoding.fork(), innerFolds);
  }

  long seed() {
    return work.seed();
  }

  /** Fits the encoders or forecasters of these trials ahead of their tuning, on every idle core. */
  public void fitParts(List<TrialConfig> trials) {
    Map<JsonNode, TrialConfig> users = new LinkedHashMap<>();
    trials.forEach(trial -> trial.parts().forEach(part -> users.putIfAbsent(part, trial)));
    List<Map.Entry<JsonNode, TrialConfig>> parts = List.copyOf(users.entrySet());
    Cores.forEach(
        parts.size(),
        Watch.carried(
            index -> {
              FoldFits own = fork();
              TrialConfig trial = parts.get(index).getValue();
              try {
                if (trial.learner().partKind() == Kind.ENCODER) {
                  own.encoder(parts.get(index).getKey(), Stage.TRIAL);
                } else {
                  trial.learner().trial(own, trial);
                }
              } catch (ComponentFailure remembered) {
                // It is thrown again for each trial that needs this fit.
              }
            }));
  }

  public Fold fold() {
    return fold;
  }

  /** The processor nanoseconds of each piece of work asked for since the last call, done or not. */
  Map<String, Long> takeBill() {
    return work.takeBill();
  }

  CheckedEncoder encoder(JsonNode config, Stage stage) {
    return encoding.encoder(config, stage);
  }

  /** The validation predictions of one head, fitted on the early rows of these encoders. */
  public Predictions validate(List<JsonNode> encoders, TrialConfig trial) {
    CheckedHead head = head(encoders, trial, Stage.TRIAL);
    return predicted(
        "validation", encoders, trial, Stage.TRIAL, () -> head, fold.validationPositions());
  }

  /** What a head predicts for some positions of the embedded rows, made once under this name. */
  private Predictions predicted(
      String name,
      List<JsonNode> encoders,
      TrialConfig trial,
      Stage stage,
      Supplier<CheckedHead> head,
      int[] positions) {
    return headWork(
        name,
        encoders,
        trial.requireHead(),
        stage,
        Predictions.class,
        () -> trial.readout().read(head.get().predict(encoding.embed(encoders, stage, positions))));
  }

  /**
   * How many inner folds can honestly score this trial: none if an encoder has seen their outcomes.
   */
  int innerFolds(TrialConfig trial) {
    List<List<JsonNode>> branches = trial.branches();
    return branches.size() == 1
            && branches.get(0).stream()
                .noneMatch(
                    config ->
                        ComponentFailure.guard(
                            Kind.ENCODER,
                            config,
                            build(Kind.ENCODER, Encoder.class, config)::readsOutcomes))
        ? innerFolds.size()
        : 0;
  }

  /** What the head of a trial's one branch predicts for the rows that an inner fold holds out. */
  Sample heldOut(TrialConfig trial, int index) {
    List<JsonNode> encoders = trial.branches().get(0);
    Outcomes.Split split = innerFolds.get(index);
    String name = "inner fold " + index;
    Supplier<CheckedHead> head =
        () -> fitHead(trial, examples(encoders, Stage.TRIAL, name, split.fit()));
    Predictions predictions = predicted(name, encoders, trial, Stage.TRIAL, head, split.held());
    return Sample.of(fold, predictions, rows(split.held()));
  }

  private int[] rows(int[] positions) {
    return Arrays.stream(positions).map(position -> fold.training()[position]).toArray();
  }

  /** What one head predicts for the very rows that it was fitted on. */
  private Sample inSample(List<JsonNode> encoders, TrialConfig trial, Stage stage) {
    CheckedHead head = head(encoders, trial, stage);
    Predictions predictions =
        predicted("fitted", encoders, trial, stage, () -> head, positions(stage));
    return Sample.of(fold, predictions, rows(positions(stage)));
  }

  /** What the later encoders can correct of a trial's head on the first, on the rows of a stage. */
  Correction correction(TrialConfig trial, List<JsonNode> later, Stage stage, Link link) {
    List<JsonNode> first = trial.branches().get(0);
    Sample fitted = inSample(first, trial, stage);
    return headWork(
        "correction after " + first.size(),
        Stream.concat(first.stream(), later.stream()).toList(),
        trial.requireHead(),
        stage,
        Correction.class,
        () ->
            Correction.fit(
                embed(first, positions(stage)), embed(later, positions(stage)), fitted, link));
  }

  private CheckedHead head(List<JsonNode> encoders, TrialConfig trial, Stage stage) {
    return headWork(
        "head",
        encoders,
        trial.requireHead(),
        stage,
        CheckedHead.class,
        () -> fitHead(trial, examples(encoders, stage, stage.name(), positions(stage))));
  }

  private int[] positions(Stage stage) {
    return stage == Stage.TRIAL
        ? fold.tuning().fit()
        : IntStream.range(0, fold.training().length).toArray();
  }

  /** Some positions of the fold's embedded rows under the final encoders, side by side. */
  Embeddings embed(List<JsonNode> encoders, int[] positions) {
    return encoding.embed(encoders, Stage.FINAL, positions);
  }

  /** The branch with its head refitted on every training row. */
  public Branches.Branch refit(List<JsonNode> encoders, TrialConfig trial) {
    CheckedHead predictor = head(encoders, trial, Stage.FINAL);
    return new Branches.Branch(
        encoders.stream().map(config -> encoder(config, Stage.FINAL)).toList(), predictor);
  }

  /** Any other component, fitted on the early rows. */
  public <T> T fit(
      Kind kind,
      JsonNode config,
      boolean ignoresSeed,
      Class<T> type,
      BiFunction<TrainingSet, RandomGenerator, T> fit) {
    return work.once(
        kind + Json.canonical(config),
        ignoresSeed,
        type,
        () -> {
          TrainingSet training = fold.panel().trainingSet(fold.fitRows());
          return ComponentFailure.guard(
              kind, config, () -> fit.apply(training, work.random(config, ignoresSeed)));
        });
  }

  private <T> T headWork(
      String what,
      List<JsonNode> encoders,
      JsonNode head,
      Stage stage,
      Class<T> type,
      Supplier<T> compute) {
    String key = what + stage + key(encoders) + Json.canonical(head);
    boolean shared =
        encoders.stream().allMatch(encoding::isDeterministic)
            && build(Kind.HEAD, Head.class, head).deterministic();
    // Encoding comes first, so that its time is billed once and not as part of a head's.
    boolean done = work.isDone(key, shared);
    encoders.forEach(config -> encoding.charge(config, stage, !done));
    return work.once(key, shared, type, compute);
  }

  private CheckedHead fitHead(TrialConfig trial, Examples rows) {
    JsonNode config = trial.requireHead();
    Head head = build(Kind.HEAD, Head.class, config);

    RandomGenerator random = work.random(config, head.deterministic());
    try {
      return new CheckedHead(
          config,
          ComponentFailure.guard(Kind.HEAD, config, () -> head.fit(rows.guarded(), random)),
          trial.readout(),
          fold.panel().classes().size());
    } catch (ComponentFailure e) {
      if (e.endsCell()) {
        examples = null; // The head may still be running, and deriving from them.
      }
      throw e;
    }
  }

  /** Only the latest is kept: heads attach large derived arrays to it. */
  private Examples examples(List<JsonNode> encoders, Stage stage, String name, int[] positions) {
    String key = name + key(encoders);
    if (examples == null || !key.equals(examplesKey)) {
      examples = null;

      Examples rows =
          new Examples(
              encoding.embed(encoders, stage, positions), fold.panel().outcomes(rows(positions)));
      examples = stage == Stage.TRIAL ? rows.asTrial() : rows;
      examplesKey = key;
    }
    return examples;
  }

  public <T> T build(Kind kind, Class<T> type, JsonNode config) {
    return work.build(kind, type, config);
  }

  private static String key(List<JsonNode> encoders) {
    return encoders.stream().map(Json::canonical).collect(Collectors.joining());
  }
}
