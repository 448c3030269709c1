package glad.eval.fit;

import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.data.Snapshots;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a {@link Residual} learner fits: the first branch, moved by a share of a correction. */
record Corrected(
    Link link, Pipeline first, List<CheckedEncoder> later, Correction correction, double step)
    implements Pipeline {
  @Override
  public Predictions predict(WindowBatch batch) {
    Predictions base = first.predict(batch);
    // A model of format 2 may have chosen no step at all.
    return step == 0 ? base : link.shifted(base, change(batch), step);
  }

  @Override
  public Optional<Pipeline> baseline() {
    return Optional.of(first);
  }

  private double[] change(WindowBatch batch) {
    return correction.change(batch.embed(first.encoders()), batch.embed(later));
  }

  @Override
  public List<CheckedEncoder> encoders() {
    return Stream.concat(first.encoders().stream(), later.stream()).toList();
  }

  @Override
  public State state() {
    return State.builder()
        .put("first", first.state())
        .put("later", Snapshots.ofList(later, CheckedEncoder::state))
        .put("correction", correction.state())
        .put("step", step)
        .build();
  }

  @Override
  public Description describe() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("step of the correction", String.format(Locale.ROOT, "%.2f", step));
    Set<String> warnings = new LinkedHashSet<>(first.describe().warnings());
    List<CheckedEncoder> encoders = encoders();
    for (int i = 0; i < encoders.size(); i++) {
      Description own = encoders.get(i).describe();
      String prefix = encoders.get(i).branchName(i);
      own.facts().forEach((name, value) -> facts.put(prefix + name, value));
      warnings.addAll(own.warnings());
    }
    return new Description(facts, List.of(), List.of(), List.copyOf(warnings));
  }
}
