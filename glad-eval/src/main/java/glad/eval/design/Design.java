package glad.eval.design;

import glad.eval.data.DataSize;
import glad.eval.fit.Arm;
import glad.eval.fit.Contender;
import glad.eval.keys.DataSource;
import glad.eval.keys.RowFiles;
import glad.eval.keys.StudyKeys;
import glad.eval.panel.Layout;
import glad.eval.panel.Panel;
import glad.eval.problem.Defaults;
import glad.eval.problem.Problem;
import glad.eval.result.Groups;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A study that has been checked, with every default filled in.
 *
 * @param written the study as the user wrote it, with paths that start from {@code folder}
 * @param notes where its defaults are not the usual ones, and why
 * @param contenders the no-skill arm first
 * @param baseline the arm to beat, or empty text
 * @param rows the most training rows that a fold uses
 * @param seconds the longest that a cell may run; infinite for no limit
 * @param resolved a study file that states all of this in full
 */
public record Design(
    String name,
    Problem problem,
    Defaults.Sized usual,
    List<String> notes,
    Layout layout,
    ObjectNode written,
    Path folder,
    DataSource data,
    List<Contender> contenders,
    List<Addition> additions,
    List<Long> seeds,
    int trials,
    int rows,
    double seconds,
    String baseline,
    Worthwhile worthwhile,
    List<Gate> gates,
    RowFiles predictions,
    @Nullable JsonNode executor,
    ObjectNode resolved) {

  /** Reads a study's data as soon as a default needs its size. */
  public interface Sizing {
    DataSize of(DataSource data, StudyKeys keys);
  }

  /** Checks a study without its data, and throws all of its mistakes together. */
  public static Design of(JsonNode study, Path folder, Catalog catalog) {
    return DesignReader.read((ObjectNode) study, folder, null, catalog);
  }

  /** The same for a study that is to be trained here, with the defaults that suit its data. */
  public static Design of(JsonNode study, Path folder, Catalog catalog, Sizing sizing) {
    return DesignReader.read((ObjectNode) study, folder, sizing, catalog);
  }

  /** The study with its main defaults written out, short enough to edit. */
  public String editable() {
    ObjectNode json = resolved.deepCopy();
    json.putObject("budget")
        .put("trials", trials)
        .setAll(written.get("budget") instanceof ObjectNode given ? given : Json.object());
    Map.of("arms", usual.arms(), "heads", usual.heads())
        .forEach(
            (key, fallback) -> {
              if (json.has(key)) {
                json.set(key, written.hasNonNull(key) ? written.get(key) : Json.parse(fallback));
              }
            });
    return Json.pretty(json).strip() + "\n";
  }

  /** Lets each encoder and forecaster refuse this panel's windows. */
  public void check(Panel panel, Catalog catalog) {
    contenders.forEach(contender -> contender.check(panel, catalog));
  }

  /** All that is fitted: the contenders, and then the models of their additions. */
  public List<Contender> models() {
    return Stream.concat(contenders.stream(), additions.stream().map(Addition::model)).toList();
  }

  /** The baseline under each head, or else the no-skill arm. */
  public List<Contender> baselines() {
    return baseline.isEmpty()
        ? List.of(noSkill())
        : contenders.stream().filter(each -> each.name().equals(baseline)).toList();
  }

  public Contender noSkill() {
    return contenders.get(0);
  }

  /**
   * The baseline as a contender meets it: under the same head, or the one that its predictions
   * name, and otherwise under the first.
   */
  public Optional<Contender> baselineFor(Contender other) {
    String head =
        other
            .arm()
            .learner()
            .supplied()
            .flatMap(json -> json.path("head").stringValueOpt())
            .orElse(other.head());
    return contender(baseline, head)
        .or(() -> contenders.stream().filter(each -> each.name().equals(baseline)).findFirst());
  }

  public Optional<Contender> contender(String arm, String head) {
    return contenders.stream()
        .filter(each -> each.name().equals(arm) && each.head().equals(head))
        .findFirst();
  }

  /** Each arm under its first head, the no-skill arm first. */
  public List<Contender> firstOfEachArm() {
    return Groups.firsts(contenders, Contender::name);
  }

  public List<Arm> arms() {
    return contenders.stream().map(Contender::arm).distinct().toList();
  }

  public List<String> heads() {
    return contenders.stream()
        .map(Contender::head)
        .filter(head -> !head.isEmpty())
        .distinct()
        .toList();
  }
}
