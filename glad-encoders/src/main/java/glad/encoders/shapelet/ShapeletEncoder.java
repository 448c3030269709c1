package glad.encoders.shapelet;

import glad.api.ConfigException;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Measure;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.series.WithinDates;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.ChannelScale;
import glad.encoders.series.Draws;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Draws candidates from the training windows and keeps those that best separate the classes. */
record ShapeletEncoder(Shapelets.Config config) implements Encoder {
  private static final int SHORTEST = 3;
  private static final int MOST_PER_ROW = 10;
  private static final int DESCRIBED = 12;

  @Override
  public int expectedWidth(WindowShape shape) {
    return 2 * config.distances().size() * (config.count() + config.templates().size());
  }

  @Override
  public void check(WindowShape shape) {
    if (config.count() > 0) {
      config.lengths().forEach(length -> requireFit("lengths", length, shape));
    }
    for (int t = 0; t < config.templates().size(); t++) {
      Shapelets.Template template = config.templates().get(t);
      requireFit("templates/" + t + "/values", template.values().size(), shape);
      if (channel(template, shape) < 0) {
        throw new ConfigException(
            "templates/" + t + "/channel",
            "there is no channel \""
                + template.channel()
                + "\"; choose one of "
                + String.join(", ", shape.channels()));
      }
    }
  }

  @Override
  public FittedEncoder fit(TrainingSet rows, RandomGenerator random) {
    check(rows.shape());
    TrainingSet training = WithinDates.classes(rows);
    ChannelScale scale = ChannelScale.of(training);
    int count = Math.min(config.count(), MOST_PER_ROW * training.size());
    List<Candidate> own = templates(training.shape(), scale);
    List<Candidate> drawn =
        count == 0
            ? List.of()
            : draw(training, Math.max(count, config.candidates()), scale, random);
    TrainingSet sample =
        training.select(Draws.sample(training.size(), config.selectionRows(), random));
    Contest contest = new Contest(sample, scale, config);
    List<Contest.Entry> kept = new ArrayList<>(contest.score(own));
    kept.addAll(contest.best(contest.score(drawn), count));
    List<Shapelet> shapelets = kept.stream().map(entry -> entry.candidate().shapelet()).toList();
    return new FittedShapelets(
        new ShapeletBank(shapelets, scale),
        config.distances(),
        contest.nearDistances(shapelets),
        describe(kept, training, drawn.size(), sample.size()));
  }

  @Override
  public FittedEncoder restore(State state) {
    return FittedShapelets.restore(state, config.distances());
  }

  private List<Candidate> templates(WindowShape shape, ChannelScale scale) {
    List<Candidate> candidates = new ArrayList<>();
    for (Shapelets.Template template : config.templates()) {
      double[][] values = {template.values().stream().mapToDouble(Double::doubleValue).toArray()};
      Shapelet shapelet =
          Shapelet.of(values, channel(template, shape), 1, config.normalise(), scale);
      candidates.add(new Candidate(shapelet, -1, 0, -1));
    }
    return candidates;
  }

  /** The classes take turns, so that a rare one has as many candidates as any other. */
  private List<Candidate> draw(
      TrainingSet training, int count, ChannelScale scale, RandomGenerator random) {
    List<int[]> classes =
        Arrays.stream(Draws.rowsByClass(training.outcomes())).filter(c -> c.length > 0).toList();
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int[] rows = classes.get(i % classes.size());
      int row = rows[random.nextInt(rows.length)];
      Window window = training.windows().get(row);
      int length =
          config.lengths().isEmpty()
              ? random.nextInt(Math.min(SHORTEST, window.length()), window.length() + 1)
              : config.lengths().get(random.nextInt(config.lengths().size()));
      int start = random.nextInt(Math.max(1, window.length() - length + 1));
      int channel = random.nextInt(window.channels());
      double[][] values = {Shapelet.cut(window, start, length, 1)[channel]};
      Shapelet shapelet = Shapelet.of(values, channel, 1, config.normalise(), scale);
      candidates.add(new Candidate(shapelet, row, start, training.outcomes().label(row)));
    }
    return candidates;
  }

  private Description describe(
      List<Contest.Entry> kept, TrainingSet training, int candidates, int rows) {
    int own = config.templates().size();
    List<Description.Template> templates = new ArrayList<>();
    for (int i = 0; i < Math.min(kept.size(), own + DESCRIBED); i++) {
      Candidate candidate = kept.get(i).candidate();
      Shapelet shapelet = candidate.shapelet();
      double[] values =
          i < own
              ? config.templates().get(i).values().stream().mapToDouble(v -> v).toArray()
              : Shapelet.cut(
                  training.windows().get(candidate.row()), candidate.start(), shapelet.length(), 1)[
                  shapelet.channel()];
      templates.add(
          new Description.Template(
              i < own ? config.templates().get(i).name() : "shapelet " + (i - own + 1),
              candidate.row(),
              shapelet.channel(),
              candidate.start(),
              1,
              shapelet.normalised(),
              values,
              kept.get(i).quality()));
    }
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("shapelets", (kept.size() - own) + " of " + candidates + " candidates");
    facts.put(
        "ranked by",
        (config.selection() == Shapelets.Selection.F_STATISTIC ? "F" : "information gain in bits")
            + ", on "
            + rows
            + " rows");
    return new Description(facts, List.of(), templates, List.of());
  }

  private static int channel(Shapelets.Template template, WindowShape shape) {
    if (template.channel().isEmpty()) {
      return shape.market() ? Measure.RETURN.channel() : 0;
    }
    return shape.channels().indexOf(template.channel());
  }

  private static void requireFit(String setting, int length, WindowShape shape) {
    if (length > shape.length()) {
      throw new ConfigException(
          setting,
          "a shapelet of "
              + length
              + " steps is longer than the window of "
              + shape.length()
              + (shape.market() ? "; shorten it or raise window" : "; shorten it"));
    }
  }
}
