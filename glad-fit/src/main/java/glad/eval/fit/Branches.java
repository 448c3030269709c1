package glad.eval.fit;

import glad.api.Kind;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.data.Snapshots;
import glad.eval.panel.Framing;
import glad.runtime.Catalog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Encoders and heads.
 *
 * @param weights each branch's share of the answer; they sum to 1
 */
public record Branches(List<Branch> branches, double[] weights, Readout readout, Blend blend)
    implements Pipeline {

  /** Makes one answer for a row from those of the branches. */
  public interface Blend {
    Prediction of(double[] weights, List<Prediction> answers);
  }

  /** One head on the embeddings of its encoders, side by side. */
  public record Branch(List<CheckedEncoder> encoders, CheckedHead head) {}

  @Override
  public Predictions predict(WindowBatch batch) {
    if (branches.size() == 1) {
      return batch.predictions(branches.get(0), readout);
    }
    List<List<Prediction>> answers = branches.stream().map(batch::answers).toList();
    List<Prediction> blended = new ArrayList<>(batch.windows().size());
    for (int row = 0; row < batch.windows().size(); row++) {
      List<Prediction> ofRow = new ArrayList<>(answers.size());
      for (List<Prediction> ofBranch : answers) {
        ofRow.add(ofBranch.get(row));
      }
      blended.add(blend.of(weights, ofRow));
    }
    return readout.read(blended);
  }

  static Pipeline single(Branch only, Readout readout) {
    return new Branches(
        List.of(only), new double[] {1}, readout, (weights, answers) -> answers.get(0));
  }

  /** The branches of a {@link #state}. */
  public static List<Branch> restore(
      TrialConfig config, Framing framing, State state, Catalog catalog) {
    JsonNode headConfig = config.requireHead();
    Head head = catalog.build(Head.class, headConfig, "/head");
    List<Branch> branches = new ArrayList<>();
    for (State branch : Snapshots.list(state.child("branches"), each -> each)) {
      List<CheckedEncoder> encoders = new ArrayList<>();
      for (State saved : Snapshots.list(branch.child("encoders"), each -> each)) {
        encoders.add(
            CheckedEncoder.restore(
                config.branches().get(branches.size()).get(encoders.size()), saved, catalog));
      }
      FittedHead fitted =
          ComponentFailure.guard(Kind.HEAD, headConfig, () -> head.restore(branch.child("head")));
      branches.add(
          new Branch(
              encoders,
              new CheckedHead(headConfig, fitted, config.readout(), framing.classes().size())));
    }
    return branches;
  }

  @Override
  public List<CheckedEncoder> encoders() {
    return branches.stream().flatMap(branch -> branch.encoders().stream()).toList();
  }

  @Override
  public State state() {
    return State.builder()
        .put("branches", Snapshots.ofList(branches, Branches::state))
        .put("weights", weights)
        .build();
  }

  private static State state(Branch branch) {
    CheckedHead head = branch.head();
    return State.builder()
        .put("encoders", Snapshots.ofList(branch.encoders(), CheckedEncoder::state))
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
    List<CheckedEncoder> encoders = encoders();
    for (int i = 0; i < encoders.size(); i++) {
      CheckedEncoder encoder = encoders.get(i);
      Description own = encoder.describe();
      String prefix = encoders.size() == 1 ? "" : encoder.branchName(i);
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
      CheckedHead head = branch.head();
      warnings.addAll(
          ComponentFailure.guard(Kind.HEAD, head.config(), head.fitted()::describe).warnings());
    }
    return new Description(facts, curves, templates, warnings.stream().distinct().toList());
  }
}
