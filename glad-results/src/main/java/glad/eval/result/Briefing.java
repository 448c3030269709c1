package glad.eval.result;

import java.util.List;

/**
 * A run's answer for someone who has read no manual. All of it is empty in runs before format 3.
 *
 * @param opening the data, what is predicted, and how well the baseline does
 * @param question the one that {@link RunResults#headline} answers; empty for undated cases
 * @param lines one for each arm that is judged
 * @param legend how to read them
 */
public record Briefing(
    List<String> opening, String question, List<Line> lines, List<String> legend) {
  public static final Briefing NONE = new Briefing(List.of(), "", List.of(), List.of());

  /** One arm, as text. */
  public record Line(String arm, String gain, String interval, String verdict, String remark) {}
}
