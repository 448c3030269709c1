package glad.eval.explain;

import glad.api.encode.Embeddings;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.eval.fit.Calls;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Tuned;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.result.ArmCard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Explains a fitted arm. Neighbours and projections need only embeddings, so plugins get them. */
public final class Cards {
  private static final int TRAINING_SAMPLE = 3000;
  private static final int TEST_SAMPLE = 300;
  private static final int AXES_SAMPLE = 150;
  private static final int QUERIES = 24;
  private static final int SHOWN = 3;
  private static final int SHAPELETS = 6;

  /** The distance between z-normalised outlines at which they stop being correlated. */
  private static final double UNCORRELATED = 2;

  private final Fold fold;
  private final Panel panel;
  private final Sketches sketches;
  private final int[] training;
  private final int[] test;
  private final IntFunction<String> group;

  private Cards(Fold fold) {
    this.fold = fold;
    panel = fold.panel();
    sketches = Sketches.of(panel);
    training = Fold.thin(fold.training(), TRAINING_SAMPLE);
    test = Fold.thin(fold.testRows(), TEST_SAMPLE);
    group = panel.outcomeGroups(training);
  }

  /** The card of a cell's winner, as yet without its arm's name and fold's number. */
  public static ArmCard of(Fold fold, Tuned.Winner winner, Description description, Calls calls) {
    Map<String, String> facts = new LinkedHashMap<>();
    Panel panel = fold.panel();
    List<CheckedEncoder> encoders = winner.pipeline().encoders();
    panel.market().ifPresent(market -> facts.put("window", market.framing().window() + " bars"));
    // Once tuning is over, a head learns from the validation rows too; so do the neighbours.
    if (!panel.refitsEncoders()) {
      facts.put(
          encoders.isEmpty() ? "trained on" : "encoder fitted on", range(panel, fold.fitRows()));
      if (!encoders.isEmpty()) {
        facts.put("head trained on", range(panel, fold.training()));
        facts.put("rows for the head", headRows(fold));
      }
    }
    facts.putAll(description.facts());
    if (!winner.config().parameters().equals("{}")) {
      facts.put("winning trial", winner.config().parameters());
    }
    if (encoders.size() != 1) {
      return new ArmCard(
          "",
          panel.name(),
          0,
          facts,
          description.curves(),
          null,
          List.of(),
          List.of(),
          List.of(),
          null,
          null);
    }
    return new Cards(fold).card(encoders, facts, description, calls);
  }

  private static String range(Panel panel, int[] rows) {
    return panel.time(rows[0]) + " to " + panel.time(rows[rows.length - 1]);
  }

  private static String headRows(Fold fold) {
    int used = fold.training().length;
    String text =
        String.format(Locale.ROOT, "%,d of the training and validation periods together", used);
    return used == fold.available()
        ? text
        : text + String.format(Locale.ROOT, ", a sample of %,d (budget.rows)", fold.available());
  }

  private ArmCard card(
      List<CheckedEncoder> encoders,
      Map<String, String> facts,
      Description description,
      Calls calls) {
    List<Window> trainingWindows = panel.windows(training);
    Embeddings known = new WindowBatch(trainingWindows, calls).embed(encoders);
    Embeddings unseen = new WindowBatch(panel.windows(test), calls).embed(encoders);
    facts.putIfAbsent("embedding width", Integer.toString(known.width()));
    NeighbourIndex space = new NeighbourIndex(known, trainingWindows);
    List<Query> queries =
        Arrays.stream(Fold.thin(IntStream.range(0, test.length).toArray(), QUERIES))
            .mapToObj(
                i -> new Query(test[i], space.nearest(unseen.row(i), panel.window(test[i]), SHOWN)))
            .filter(query -> !query.nearest().isEmpty())
            .toList();
    int stride = Math.max(1, queries.size() / SHOWN);
    return new ArmCard(
        "",
        panel.name(),
        0,
        facts,
        description.curves(),
        projection(space, known, unseen),
        IntStream.range(0, Math.min(SHOWN, queries.size()))
            .mapToObj(i -> neighbourhood(queries.get(i * stride), SHOWN, ""))
            .toList(),
        falseNeighbours(queries),
        description.templates().stream().limit(SHAPELETS).map(this::shapelet).toList(),
        null,
        new ArmCard.Searched(
            training.length, fold.training().length, test.length, fold.testSize()));
  }

  private record Query(int row, List<Nearest> nearest) {
    Nearest closest() {
      return nearest.get(0);
    }
  }

  private ArmCard.Projection projection(NeighbourIndex space, Embeddings known, Embeddings unseen) {
    PrincipalAxes axes =
        PrincipalAxes.of(
            Arrays.stream(Fold.thin(IntStream.range(0, known.size()).toArray(), AXES_SAMPLE))
                .mapToObj(i -> space.standardise(known.row(i)))
                .toArray(double[][]::new));
    double[][] coordinates = new double[2][test.length];
    for (int i = 0; i < test.length; i++) {
      double[] point = space.standardise(unseen.row(i));
      coordinates[0][i] = Digits.brief(axes.coordinate(point, 0));
      coordinates[1][i] = Digits.brief(axes.coordinate(point, 1));
    }
    return new ArmCard.Projection(
        coordinates[0],
        coordinates[1],
        Arrays.stream(test).mapToObj(group).toList(),
        axes.explained());
  }

  private List<ArmCard.Neighbourhood> falseNeighbours(List<Query> queries) {
    List<Query> closestFirst =
        queries.stream().sorted(Comparator.comparingDouble(q -> q.closest().distance())).toList();
    List<ArmCard.Neighbourhood> found = new ArrayList<>();
    List<Query> otherOutcome =
        closestFirst.stream()
            .filter(
                query ->
                    !group
                        .apply(query.row())
                        .equals(group.apply(training[query.closest().index()])))
            .limit(2)
            .toList();
    otherOutcome.forEach(query -> found.add(neighbourhood(query, 1, "another outcome")));
    closestFirst.stream()
        .filter(query -> !otherOutcome.contains(query))
        .filter(
            query ->
                Sketches.distance(
                        sketches.outline(query.row()),
                        sketches.outline(training[query.closest().index()]),
                        true)
                    > UNCORRELATED)
        .limit(2)
        .forEach(query -> found.add(neighbourhood(query, 1, "another shape")));
    return found;
  }

  private ArmCard.Neighbourhood neighbourhood(Query query, int count, String reason) {
    return new ArmCard.Neighbourhood(
        sketches.of(query.row()),
        query.nearest().stream()
            .limit(count)
            .map(
                near -> new ArmCard.Neighbour(sketches.of(training[near.index()]), near.distance()))
            .toList(),
        reason);
  }

  private record Place(int row, int start, double distance) {}

  private ArmCard.Shapelet shapelet(Description.Template template) {
    List<Place> places = new ArrayList<>();
    for (int row : test) {
      double[] line = Sketches.channel(panel.window(row), template.channel());
      int length = template.values().length;
      IntStream.range(0, line.length - (length - 1) * template.dilation())
          .mapToObj(
              start -> {
                double[] piece = new double[length];
                Arrays.setAll(piece, i -> line[start + i * template.dilation()]);
                return new Place(
                    row, start, Sketches.distance(template.values(), piece, template.normalised()));
              })
          .min(Comparator.comparingDouble(Place::distance))
          .ifPresent(places::add);
    }
    places.sort(Comparator.comparingDouble(Place::distance));
    List<Place> best = new ArrayList<>();
    for (Place place : places) {
      if (best.size() < 2
          && best.stream()
              .noneMatch(b -> panel.window(b.row()).overlaps(panel.window(place.row())))) {
        best.add(place);
      }
    }
    int[] fittedOn = panel.refitsEncoders() ? fold.training() : fold.fitRows();
    boolean dated = template.row() >= 0 && template.row() < fittedOn.length;
    return new ArmCard.Shapelet(
        template.name(),
        panel.shape().channels().get(template.channel()),
        Arrays.stream(template.values()).map(Digits::brief).toArray(),
        template.dilation(),
        template.normalised(),
        Digits.brief(template.quality()),
        dated ? match(new Place(fittedOn[template.row()], template.start(), 0), template) : null,
        best.stream().map(place -> match(place, template)).toList());
  }

  private ArmCard.Match match(Place place, Description.Template template) {
    double[] line = Sketches.channel(panel.window(place.row()), template.channel());
    int last = place.start() + (template.values().length - 1) * template.dilation();
    return new ArmCard.Match(
        sketches.of(place.row(), line),
        place.start(),
        place.distance(),
        sketches.timeOfStep(place.row(), place.start()),
        sketches.timeOfStep(place.row(), last));
  }
}
