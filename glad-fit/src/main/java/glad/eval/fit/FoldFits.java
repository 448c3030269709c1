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
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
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
  private final AtomicReference<@Nullable Latest> latest;

  /** Only a thread's latest examples are kept: heads attach large derived arrays to them. */
  private record Latest(Work rows, Examples examples) {}

  /**
   * Starts with nothing fitted under this seed.
   *
   * @param seedless the fold's deterministic fits, shared with other seeds and threads
   */
  public FoldFits(Catalog catalog, Fold fold, long seed, Memo seedless) {
    this(
        new EncoderFits(new SharedWork(catalog, fold, seed, seedless)),
        fold.panel().innerFolds(fold),
        new AtomicReference<>());
  }

  private FoldFits(
      EncoderFits encoding,
      List<Outcomes.Split> innerFolds,
      AtomicReference<@Nullable Latest> latest) {
    this.latest = latest;
    this.encoding = encoding;
    this.innerFolds = innerFolds;
    work = encoding.work();
    fold = work.fold();
  }

  /** The same fits for another thread, with a bill of its own. */
  public FoldFits fork(Calls calls) {
    return new FoldFits(encoding.under(calls), innerFolds, new AtomicReference<>());
  }

  /** The same fits for another cell on this thread. */
  FoldFits under(Calls calls) {
    return new FoldFits(encoding.under(calls), innerFolds, latest);
  }

  /** How its components are to be called. */
  public Calls calls() {
    return work.calls();
  }

  long seed() {
    return work.seed();
  }

  /** The processor time of all the work that was asked of this fork, done here or not. */
  long billedNanos() {
    return work.bill().values().stream().mapToLong(Long::longValue).sum();
  }

  /** Fits the encoders or forecasters of these trials ahead of their tuning, on every idle core. */
  public void fitParts(List<TrialConfig> trials) {
    Map<JsonNode, TrialConfig> users = new LinkedHashMap<>();
    trials.forEach(trial -> trial.parts().forEach(part -> users.putIfAbsent(part, trial)));
    List<Map.Entry<JsonNode, TrialConfig>> parts = List.copyOf(users.entrySet());
    Cores.forEach(
        parts.size(),
        index -> {
          FoldFits own = fork(calls());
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
        });
  }

  public Fold fold() {
    return fold;
  }

  /** The encoder as it is fitted on the rows that trials fit on. */
  public CheckedEncoder trialEncoder(JsonNode config) {
    return encoder(config, Stage.TRIAL);
  }

  CheckedEncoder encoder(JsonNode config, Stage stage) {
    return encoding.encoder(config, stage);
  }

  /** The validation predictions of one head, fitted on the early rows of these encoders. */
  public Predictions validate(List<JsonNode> encoders, TrialConfig trial) {
    CheckedHead head = head(encoders, trial, Stage.TRIAL);
    return predicted(
        work(Work.Step.VALIDATION, Stage.TRIAL, encoders, trial, 0),
        trial,
        () -> head,
        fold.validationPositions());
  }

  /** What a head predicts for some positions of the embedded rows, made once under this key. */
  private Predictions predicted(
      Work key, TrialConfig trial, Supplier<CheckedHead> head, int[] positions) {
    return headWork(
        key,
        Predictions.class,
        () ->
            trial
                .readout()
                .read(
                    head.get()
                        .predict(encoding.embed(key.encoders(), key.stage(), positions), calls())));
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
                        calls()
                            .guard(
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
    Work key = work(Work.Step.INNER_FOLD, Stage.TRIAL, encoders, trial, index);
    Supplier<CheckedHead> head = () -> fitHead(trial, examples(key, split.fit()));
    Predictions predictions = predicted(key, trial, head, split.held());
    return Sample.of(fold, predictions, rows(split.held()));
  }

  private int[] rows(int[] positions) {
    return Arrays.stream(positions).map(position -> fold.training()[position]).toArray();
  }

  /** What one head predicts for the very rows that it was fitted on. */
  private Sample inSample(List<JsonNode> encoders, TrialConfig trial, Stage stage) {
    CheckedHead head = head(encoders, trial, stage);
    Predictions predictions =
        predicted(
            work(Work.Step.IN_SAMPLE, stage, encoders, trial, 0),
            trial,
            () -> head,
            positions(stage));
    return Sample.of(fold, predictions, rows(positions(stage)));
  }

  /** What the later encoders can correct of a trial's head on the first, on the rows of a stage. */
  Correction correction(TrialConfig trial, List<JsonNode> later, Stage stage, Link link) {
    List<JsonNode> first = trial.branches().get(0);
    Sample fitted = inSample(first, trial, stage);
    return headWork(
        work(
            Work.Step.CORRECTION,
            stage,
            Stream.concat(first.stream(), later.stream()).toList(),
            trial,
            first.size()),
        Correction.class,
        () ->
            Correction.fit(
                embed(first, positions(stage)), embed(later, positions(stage)), fitted, link));
  }

  private CheckedHead head(List<JsonNode> encoders, TrialConfig trial, Stage stage) {
    Work key = work(Work.Step.HEAD, stage, encoders, trial, 0);
    return headWork(key, CheckedHead.class, () -> fitHead(trial, examples(key, positions(stage))));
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
        new Work(Work.Step.PART, Stage.TRIAL, config),
        ignoresSeed,
        type,
        () -> {
          TrainingSet training = fold.panel().trainingSet(fold.fitRows()).on(calls().idleCores());
          return calls()
              .guard(kind, config, () -> fit.apply(training, work.random(config, ignoresSeed)));
        });
  }

  private static Work work(
      Work.Step step, Stage stage, List<JsonNode> encoders, TrialConfig trial, int index) {
    return new Work(step, stage, encoders, trial.requireHead(), index);
  }

  private <T> T headWork(Work key, Class<T> type, Supplier<T> compute) {
    boolean shared =
        key.encoders().stream().allMatch(encoding::isDeterministic)
            && build(Kind.HEAD, Head.class, key.component()).deterministic();
    // Encoding comes first, so that its time is billed once and not as part of a head's.
    boolean done = work.memo(shared).knows(key);
    key.encoders().forEach(config -> encoding.charge(config, key.stage(), !done));
    return work.once(key, shared, type, compute);
  }

  private CheckedHead fitHead(TrialConfig trial, Examples rows) {
    JsonNode config = trial.requireHead();
    Head head = build(Kind.HEAD, Head.class, config);

    RandomGenerator random = work.random(config, head.deterministic());
    try {
      return new CheckedHead(
          config,
          calls().guard(Kind.HEAD, config, () -> head.fit(rows.guarded(), random)),
          trial.readout(),
          fold.panel().classes().size());
    } catch (ComponentFailure e) {
      if (e.endsCell()) {
        latest.set(null); // The head may still be running, and deriving from them.
      }
      throw e;
    }
  }

  /** The rows that a head is fitted on, which the heads of one branch share. */
  private Examples examples(Work fit, int[] positions) {
    Work rows = new Work(fit.step(), fit.stage(), fit.encoders(), Json.object(), fit.index());
    Latest known = latest.getAndSet(null);
    if (known == null || !known.rows().equals(rows)) {
      Examples made =
          new Examples(
              encoding.embed(fit.encoders(), fit.stage(), positions),
              fold.panel().outcomes(rows(positions)));
      known = new Latest(rows, fit.stage() == Stage.TRIAL ? made.asTrial() : made);
    }
    latest.set(known);
    return known.examples();
  }

  public <T> T build(Kind kind, Class<T> type, JsonNode config) {
    return work.build(kind, type, config);
  }
}
