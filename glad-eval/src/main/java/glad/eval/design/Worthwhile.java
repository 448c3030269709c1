package glad.eval.design;

import glad.api.ConfigException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The least gain that matters: the largest of three amounts.
 *
 * @param amount in units of the loss
 * @param ofLoss a share of the baseline's loss
 * @param ofSkill a share of what the baseline gains over no skill
 */
public record Worthwhile(double amount, double ofLoss, double ofSkill) {
  static final Worthwhile USUAL = new Worthwhile(0, 0.0001, 0.01);

  private static final Pattern PERCENT = Pattern.compile("\\s*(\\d*\\.?\\d+)\\s*%\\s*");

  /** The study's key: a number in units of the loss, or text such as {@code "0.5%"} of it. */
  static Worthwhile of(@Nullable JsonNode key) {
    if (key == null) {
      return USUAL;
    }
    if (key.isNumber() && key.asDouble() >= 0 && Double.isFinite(key.asDouble())) {
      return new Worthwhile(key.asDouble(), 0, 0);
    }
    Matcher percent = PERCENT.matcher(key.stringValueOpt().orElse(""));
    if (!percent.matches()) {
      throw new ConfigException(
          "/worthwhile",
          "must be a percentage of the baseline's loss, such as \"0.5%\", or a number of at least 0 in units of the loss; found "
              + key);
    }
    return new Worthwhile(0, Double.parseDouble(percent.group(1)) / 100, 0);
  }

  /** In units of the loss. */
  public double gain(double baselineLoss, double skill) {
    return Math.max(amount, Math.max(ofLoss * Math.abs(baselineLoss), ofSkill * skill));
  }
}
