package glad.eval;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.execute.Job;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.cores.Cores;
import glad.eval.data.DataFiles;
import glad.eval.data.Dataset;
import glad.eval.data.ReadBudget;
import glad.eval.deploy.ModelFile;
import glad.eval.deploy.Reading;
import glad.eval.design.Design;
import glad.eval.design.Problems;
import glad.eval.design.StudySchema;
import glad.eval.fit.Arm;
import glad.eval.judge.Gates;
import glad.eval.keys.DataSource;
import glad.eval.keys.FusedKeys;
import glad.eval.keys.PredictionsKeys;
import glad.eval.lookahead.Lookahead;
import glad.eval.model.FitRequest;
import glad.eval.model.Matches;
import glad.eval.model.Model;
import glad.eval.model.Pages;
import glad.eval.model.SimilarQuery;
import glad.eval.output.Outputs;
import glad.eval.output.ResultsFile;
import glad.eval.output.StudyCopy;
import glad.eval.outside.TableContext;
import glad.eval.plan.Outline;
import glad.eval.plan.Plan;
import glad.eval.result.LookaheadReport;
import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.run.StudyJob;
import glad.eval.similar.Search;
import glad.eval.store.RunFolder;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.io.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * The library's front door. It is immutable and safe to share. A fault in a study, a file or a
 * model is thrown as an {@link InputException} whose message is meant for people.
 *
 * @param catalog the providers that studies and models may name
 */
public record Glad(Catalog catalog) {
  private static final String PREDICTIONS_SUMMARY = "An arm with no head: predictions from a file.";
  private static final String FUSED_SUMMARY =
      "Several encoders in one arm, stacked or concatenated.";

  /** With every provider on the module path or class path. */
  public static Glad create() {
    return new Glad(Catalog.builtIn());
  }

  /** Also with the plugins in these jars or folders. */
  public static Glad withPlugins(List<Path> plugins) {
    return new Glad(Catalog.load(plugins));
  }

  public static String version() {
    try (InputStream text = Glad.class.getResourceAsStream("version.txt")) {
      return new String(Objects.requireNonNull(text).readAllBytes(), StandardCharsets.UTF_8)
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs or resumes a study on every core, and writes its run folder. */
  public RunResults run(Study study, Path out) {
    return run(study, out, RunOptions.defaults());
  }

  /** Runs or resumes a study. A failed cell or gate shows in the results and throws nothing. */
  public RunResults run(Study study, Path out, RunOptions options) {
    long started = System.nanoTime();
    Planner planner = new Planner(study, catalog, options).replacing(out);
    return planner.run(planner.design(), started, () -> {});
  }

  /**
   * Scores a study on the period that its {@code split.reserve} has sealed. The folder records each
   * such opening in {@code openings.csv}.
   */
  public RunResults runFinal(Study study, Path out, RunOptions options) {
    long started = System.nanoTime();
    Planner planner = new Planner(study, catalog, options).replacing(out);
    return planner.run(planner.opening(), started, () -> {});
  }

  /**
   * Writes each fold's purged rows as CSV: {@code fold,role,symbol,time,outcome}. The study's
   * joined tables and predictions need not exist yet. The caller flushes the writer.
   */
  public void rows(Study study, Writer out) {
    rows(study, out, Progress.SILENT);
  }

  /** The same, and says what was left out. */
  public void rows(Study study, Writer out, Progress progress) {
    Planner planner = new Planner(study, catalog, RunOptions.defaults().withProgress(progress));
    planner.rows(planner.design(), out);
  }

  /** As {@link #rows(Study, Writer)}, for {@link #runFinal}; sealed rows get no outcome. */
  public void finalRows(Study study, Writer out) {
    finalRows(study, out, Progress.SILENT);
  }

  /** The same, and says what was left out. */
  public void finalRows(Study study, Writer out, Progress progress) {
    Planner planner = new Planner(study, catalog, RunOptions.defaults().withProgress(progress));
    planner.rows(planner.opening(), out);
  }

  /** Runs a study as {@link #run} does, and leaves it in the folder as a file to edit. */
  public RunResults compare(Study study, Path out, RunOptions options) {
    long started = System.nanoTime();
    Planner planner = new Planner(study, catalog, options).replacing(out);
    Design design = planner.design();
    return planner.run(design, started, () -> StudyCopy.write(design, out));
  }

  /**
   * Computes one part of a study, for {@link #merge}; {@code index} runs from 1 to {@code count}.
   */
  public ShardResult runShard(Study study, Path out, int index, int count, RunOptions options) {
    if (index < 1 || index > count) {
      throw new InputException(
          "shard %d/%d does not exist: shards are numbered from 1 to their count"
              .formatted(index, count));
    }
    Planner planner = new Planner(study, catalog, options).writingTo(out);
    return Shards.run(planner.vetted(planner.design()), out, index, count, options);
  }

  /** Joins every shard of one study into the folder that a single run would have written. */
  public RunResults merge(List<Path> shards, Path out, RunOptions options) {
    return Shards.merge(shards, out, catalog, options);
  }

  /** Checks a study and its data, and describes its folds, cells and budget. It writes nothing. */
  public List<String> outline(Study study) {
    Planner planner = new Planner(study, catalog, RunOptions.defaults());
    Plan plan = planner.vetted(planner.design());
    Gates.prepare(plan);
    return Outline.of(plan);
  }

  /** Checks a study without reading its data, and returns its name. */
  public String check(Study study) {
    return new Planner(study, catalog, RunOptions.defaults()).checked().name();
  }

  /** Rewrites the future and checks that the past did not move; writes {@code audit.csv}. */
  public AuditReport audit(Study study, Path out, RunOptions options) {
    Planner planner = new Planner(study, catalog, options).writingTo(out);
    return Audit.run(planner.plan(planner.design()), out, options);
  }

  /**
   * Runs a pipeline twice on the prices that a study's {@code data} names, and then on shorter
   * histories of them, to see whether anything that it says of the past depends on what came later.
   *
   * @param pipeline reads a folder with one {@code SYMBOL.csv} each, and writes a joined table to a
   *     file; it fails with an {@link InputException}
   */
  public LookaheadReport lookahead(
      Study study, BiConsumer<Path, Path> pipeline, Progress progress) {
    Prices prices = prices(study);
    prices.notes().forEach(progress::note);
    TableContext context =
        TableContext.of(
            new DataFiles(catalog, null), study.folder(), prices.stretches(), Map.of(), null);
    return new Lookahead(context, pipeline)
        .run((done, all) -> progress.advance(done, all, (double) done / all));
  }

  /** Tunes and fits one arm of a study of prices. */
  public Model fit(Study study, FitRequest request) {
    return new Planner(study, catalog, RunOptions.defaults()).fitted(request);
  }

  /** Fits a model into a file, having first made sure that the file may be written. */
  public Model fit(Study study, FitRequest request, Path file, Progress progress) {
    return fit(study, request, file, RunOptions.defaults().withProgress(progress));
  }

  /** The same, on the threads and with the progress of these options. */
  public Model fit(Study study, FitRequest request, Path file, RunOptions options) {
    ModelFile.requireReplaceable(file);
    Model model = new Planner(study, catalog, options).fitted(request);
    model.save(file);
    return model;
  }

  public Model load(Path file) {
    return ModelFile.read(file, catalog, Problems::ofModel);
  }

  /**
   * Reads the files that a study's {@code data} names as a model's own study read its files, unless
   * these keys say otherwise.
   *
   * @param outcomes whether to read the model's {@link Model#labelColumns} too
   */
  public Prices prices(Model model, Study study, boolean outcomes, RunOptions options) {
    ObjectNode data =
        new Reading(Json.parseOwn(model.reading().getBytes(StandardCharsets.UTF_8)))
            .under(Json.parse(study.toJson()).path("data"));
    List<String> channels = model.info().channels();
    boolean series = model.kind() == StudyKind.SERIES;
    if (!series) {
      data.set("channels", Json.tree(channels));
      data.putIfAbsent("screen", Json.tree(model.screened()));
    }
    DataSource.PriceFiles files =
        DataSource.parse(data, study.folder(), outcomes ? model.labelColumns() : List.of(), catalog)
            .prices();
    return read(series ? new DataSource.SeriesFiles(files, channels) : files, study, options);
  }

  /** Reads a price file, or a folder of them, as a model's own study read its files. */
  public Prices prices(Model model, Path path) {
    return prices(model, Study.of(path), false, RunOptions.defaults());
  }

  /** Searches every earlier window of these prices by the shape of its price path. */
  public static Matches similar(List<Bars> stretches, SimilarQuery query, RunOptions options) {
    return Cores.calling(
        options.threads(), () -> Search.of(stretches, query, query.window()).byShape());
  }

  /** What draws a model's scores or matches as a page. */
  public static Pages pages() {
    return ServiceLoader.load(Pages.class, Pages.class.getClassLoader())
        .findFirst()
        .orElseThrow(() -> new InputException("pages are drawn by glad-report, which is not here"));
  }

  /** Reads and cleans the prices that a study's {@code data} names; its other keys play no part. */
  public Prices prices(Study study) {
    return prices(study, List.of());
  }

  /** The same, with these text columns, such as a model's {@link Model#labelColumns}. */
  public Prices prices(Study study, List<String> labels) {
    return read(source(study, labels), study, RunOptions.defaults());
  }

  /** The same, on the threads of these options. */
  public Prices prices(Study study, RunOptions options) {
    return read(source(study, List.of()), study, options);
  }

  private Prices read(DataSource source, Study study, RunOptions options) {
    Dataset data =
        DataFiles.read(
            source, catalog.within(study.folder()), ReadBudget.forBars(options.threads()));
    return new Prices(data.stretches(), data.notes(), data.findings(), data.stamps());
  }

  /** Reads and cleans a price file, or a folder of them. */
  public Prices prices(Path path) {
    return prices(Study.of(path));
  }

  /**
   * Reads a study's data as a model of series takes them: bars without prices.
   *
   * @param columns such as the model's {@code info().channels()}; none for all that hold numbers
   */
  public Prices series(Study study, List<String> columns) {
    return read(
        new DataSource.SeriesFiles(source(study, List.of()), columns),
        study,
        RunOptions.defaults());
  }

  /** How the price file that a study's {@code data} names is read, or what its panel holds. */
  public Inspection inspect(Study study) {
    DataSource.PriceFiles source = source(study, List.of());
    return new DataFiles(catalog.within(study.folder()), source.reader())
        .inspect(source.paths(), source.options());
  }

  /** Everything that a study can name, by kind and name. */
  public List<Catalog.Entry> components() {
    Stream<Catalog.Entry> own =
        Stream.of(
            new Catalog.Entry(Kind.ENCODER, Arm.FUSED, FUSED_SUMMARY, "glad.eval"),
            new Catalog.Entry(
                Kind.ENCODER, PredictionsKeys.TYPE, PREDICTIONS_SUMMARY, "glad.eval"));
    return Stream.concat(catalog.entries().stream(), own)
        .sorted(Comparator.comparing(Catalog.Entry::kind).thenComparing(Catalog.Entry::name))
        .toList();
  }

  /** A component's kind, origin, settings, defaults and search space, for people. */
  public String help(String name) {
    return switch (name) {
      case Arm.FUSED ->
          "fused (encoder, from glad.eval)\n" + FUSED_SUMMARY + "\n\n" + Keys.help(FusedKeys.class);
      case PredictionsKeys.TYPE ->
          "predictions (arm, from glad.eval)\n"
              + PREDICTIONS_SUMMARY
              + "\n\n"
              + Keys.help(PredictionsKeys.class);
      default -> catalog.help(name);
    };
  }

  /** A JSON Schema of study files that covers every provider here. */
  public String schema() {
    return StudySchema.of(catalog);
  }

  /** On a worker of an executor: the job whose {@link Job#portable} bytes these are. */
  public Job restoreJob(byte[] portable) {
    return StudyJob.restore(portable, catalog);
  }

  /** What a finished run found. */
  public static RunResults results(Path runFolder) {
    return ResultsFile.read(runFolder);
  }

  /** Writes a run folder's report, summary and JUnit file again, from that folder alone. */
  public static void report(Path runFolder) {
    RunResults results = ResultsFile.read(runFolder);
    try (RunFolder folder = RunFolder.open(runFolder)) {
      Outputs.publish(folder, results);
    }
  }

  private DataSource.PriceFiles source(Study study, List<String> labels) {
    return DataSource.parse(
            Json.parse(study.toJson()).path("data"), study.folder(), labels, catalog)
        .prices();
  }
}
