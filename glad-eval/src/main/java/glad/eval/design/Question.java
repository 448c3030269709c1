package glad.eval.design;

import glad.api.Kind;
import glad.api.target.SeriesTarget;
import glad.api.target.Target;
import glad.eval.data.DataFiles;
import glad.eval.fit.Contender;
import glad.eval.keys.DataSource;
import glad.eval.keys.StudyKeys;
import glad.eval.outside.Members;
import glad.eval.panel.Labelling;
import glad.eval.panel.Layout;
import glad.eval.panel.MarketLayout;
import glad.eval.problem.Defaults;
import glad.eval.problem.Problem;
import glad.eval.problem.classes.LabelledCases;
import glad.eval.universe.Universe;
import glad.runtime.Catalog;
import glad.runtime.config.Mistakes;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** What a study asks of its data, and the kind of study that this makes it. */
sealed interface Question {
  Problem problem();

  /** The text columns that the reader must keep. */
  List<String> columns();

  /** How the study's files are read. */
  default DataSource source(DataSource named) {
    return named;
  }

  /** Which of their defaults the components' settings get. */
  Catalog.Defaults settings(boolean tuned);

  /** How the data are cut, with a look-back that serves every contender. */
  Layout layout(
      StudyKeys keys,
      Defaults.Sized usual,
      List<Contender> contenders,
      Catalog catalog,
      Mistakes mistakes);

  /** Cases come with their labels and their split. */
  record OfCases(Problem problem, List<String> columns) implements Question {
    OfCases() {
      this(LabelledCases.problem(), List.of());
    }

    @Override
    public Catalog.Defaults settings(boolean tuned) {
      return new Catalog.Defaults(true, tuned);
    }

    @Override
    public Layout layout(
        StudyKeys keys,
        Defaults.Sized usual,
        List<Contender> contenders,
        Catalog catalog,
        Mistakes mistakes) {
      return new Layout.Cases();
    }
  }

  /** Series are cut by date as prices are, but read from any table. */
  record OfSeries(OfPrices dated, SeriesTarget target) implements Question {
    @Override
    public Problem problem() {
      return dated.problem();
    }

    @Override
    public List<String> columns() {
      return List.of();
    }

    @Override
    public DataSource source(DataSource named) {
      return new DataSource.SeriesFiles(named.prices(), target.series());
    }

    @Override
    public Catalog.Defaults settings(boolean tuned) {
      return dated.settings(tuned);
    }

    @Override
    public Layout layout(
        StudyKeys keys,
        Defaults.Sized usual,
        List<Contender> contenders,
        Catalog catalog,
        Mistakes mistakes) {
      return dated.layout(keys, usual, contenders, catalog, mistakes).withoutPrices();
    }
  }

  /** A study's {@code target}. */
  record OfPrices(JsonNode json, Target target, Problem problem) implements Question {
    static Question of(StudyKeys keys, Catalog catalog) {
      JsonNode json =
          DesignReader.fixed(Kind.TARGET, keys.target(), catalog, Catalog.Defaults.FIXED);
      Target target = catalog.build(Target.class, json, "/target");
      OfPrices dated =
          new OfPrices(json, target, Problems.of(target, keys.costs(), keys.interval()));
      return target instanceof SeriesTarget series ? new OfSeries(dated, series) : dated;
    }

    private Labelling labelling() {
      return problem.labelling().orElseThrow();
    }

    @Override
    public List<String> columns() {
      return labelling().columns();
    }

    @Override
    public Catalog.Defaults settings(boolean tuned) {
      return new Catalog.Defaults(false, tuned);
    }

    @Override
    public MarketLayout layout(
        StudyKeys keys,
        Defaults.Sized usual,
        List<Contender> contenders,
        Catalog catalog,
        Mistakes mistakes) {
      int window = Objects.requireNonNullElse(keys.window(), problem.traits().defaults().window());
      int lookBack = Math.max(labelling().leastLookBack(window), target.lookBack());
      for (Contender contender : contenders) {
        for (JsonNode part : contender.parts()) {
          lookBack =
              Math.max(
                  lookBack,
                  mistakes
                      .attempt(
                          () ->
                              contender
                                  .ask(part, catalog, built -> built.lookBack().applyAsInt(window))
                                  .orElse(0))
                      .orElse(0));
        }
      }
      return new MarketLayout(
          window,
          lookBack,
          target,
          json,
          labelling(),
          mistakes
              .attempt(
                  () ->
                      keys.universe()
                          .toUniverse(
                              members ->
                                  Members.read(members, catalog, new DataFiles(catalog, null))))
              .orElse(Universe.ALL),
          keys.split().toSplit(usual.folds(), usual.validation()),
          keys.per() == StudyKeys.Per.SYMBOL,
          keys.stress(),
          keys.chance());
    }
  }
}
