package glad.api.state;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A fitted component's account of itself, for reports and model files.
 *
 * @param facts short statements in display order, such as "receptive field" to "13 steps"
 * @param templates the most useful first; a dozen is plenty
 * @param warnings sentences that the user must see, such as a collapsed embedding or capped rows
 */
public record Description(
    Map<String, String> facts,
    List<Curve> curves,
    List<Template> templates,
    List<String> warnings) {

  public static final Description EMPTY =
      new Description(Map.of(), List.of(), List.of(), List.of());

  /** The name of a fact that says why a network that was to be trained kept its first weights. */
  public static final String UNTRAINED = "untrained";

  public Description {
    facts = Collections.unmodifiableMap(new LinkedHashMap<>(facts));
    curves = List.copyOf(curves);
    templates = List.copyOf(templates);
    warnings = List.copyOf(warnings);
  }

  /** A quantity over training steps, such as the loss; at most a few hundred points. */
  public record Curve(String name, double[] steps, double[] values) {}

  /**
   * A shape that an encoder looks for in one channel.
   *
   * @param row the training row that it was cut from, which dates it; -1 if it came from elsewhere
   * @param start its first step in that window
   * @param dilation the steps between its values
   * @param normalised whether it is compared after z-normalising both sides
   * @param quality its selection score; higher is better
   */
  public record Template(
      String name,
      int row,
      int channel,
      int start,
      int dilation,
      boolean normalised,
      double[] values,
      double quality) {}
}
