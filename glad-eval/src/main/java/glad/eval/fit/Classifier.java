package glad.eval.fit;

import glad.api.Kind;
import glad.api.head.Prediction;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.data.Snapshots;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Encoders and heads.
 *
 * @param weights each branch's share of the log probabilities; they sum to 1
 */
public record Classifier(List<Branch> branches, double[] weights) implements Pipeline {

  /** One head on the embeddings of its encoders, side by side. */
  public record Branch(List<Embedder> encoders, Predictor head) {}

  @Override
  public Answers predict(Batch batch) {
    List<List<Prediction>> predictions =
        branches.stream().map(b -> b.head().predict(batch.embed(b.encoders()))).toList();
    Predictor head = branches.get(0).head();
    if (branches.size() == 1) {
      return head.answers(predictions.get(0));
    }
    return head.answers(
        IntStream.range(0, batch.windows().size())
            .mapToObj(
                i -> stacked(predictions.stream().map(each -> each.get(i)).toList(), head.dated()))
            .toList());
  }

  /**
   * Labelled cases are decided by weighted margins, as a single head decides them by its own: a
   * calibration on a handful of rows can flatten every probability to the base rate.
   */
  private Prediction stacked(List<Prediction> parts, boolean dated) {
    int classes = parts.get(0).scores().length;
    double[] logits =
        Stacking.weighted(
            weights, classes, (b, label) -> Answers.log(parts.get(b).probabilities()[label]));
    double[] scores =
        dated
            ? logits
            : Stacking.weighted(weights, classes, (b, label) -> parts.get(b).scores()[label]);
    return new Prediction(scores, Prediction.softmax(logits));
  }

  @Override
  public List<Embedder> encoders() {
    return branches.stream().flatMap(branch -> branch.encoders().stream()).toList();
  }

  @Override
  public State state() {
    return State.builder()
        .put("branches", Snapshots.ofList(branches, Classifier::state))
        .put("weights", weights)
        .build();
  }

  private static State state(Branch branch) {
    Predictor head = branch.head();
    return State.builder()
        .put(
            "encoders",
            Snapshots.ofList(
                branch.encoders(),
                e -> ComponentFailure.guard(Kind.ENCODER, e.config(), e.fitted()::state)))
        .put("head", ComponentFailure.guard(Kind.HEAD, head.config(), head.fitted()::state))
        .build();
  }

  /** A plain arm speaks for its encoder; a fused arm numbers each branch's facts. */
  @Override
  public Description describe() {
    Map<String, String> facts = new LinkedHashMap<>();
    List<Description.Curve> curves = new ArrayList<>();
    List<Description.Template> templates = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    List<Embedder> encoders = encoders();
    for (int i = 0; i < encoders.size(); i++) {
      Embedder encoder = encoders.get(i);
      Description own =
          ComponentFailure.guard(Kind.ENCODER, encoder.config(), encoder.fitted()::describe);
      String prefix =
          encoders.size() == 1
              ? ""
              : "branch %d (%s) ".formatted(i + 1, encoder.config().path("type").asString(""));
      if (branches.size() > 1) {
        facts.put(prefix + "weight", String.format(Locale.ROOT, "%.2f", weights[i]));
      }
      own.facts().forEach((name, value) -> facts.put(prefix + name, value));
      warnings.addAll(own.warnings());
      if (encoders.size() == 1) {
        curves.addAll(own.curves());
        templates.addAll(own.templates());
      }
    }
    for (Branch branch : branches) {
      Predictor head = branch.head();
      warnings.addAll(
          ComponentFailure.guard(Kind.HEAD, head.config(), head.fitted()::describe).warnings());
    }
    return new Description(facts, curves, templates, warnings.stream().distinct().toList());
  }
}
