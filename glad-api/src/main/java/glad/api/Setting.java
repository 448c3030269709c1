package glad.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes one component of a provider's configuration record. It alone yields JSON binding, error
 * messages, help and the JSON Schema.
 *
 * <p>Settings may be {@code int}, {@code long}, {@code double}, {@code boolean}, {@code String},
 * {@code LocalDate}, {@code Period}, an {@link InputFile}, an enum (written in lower case with
 * hyphens), another such record, a {@link Component} interface, or a {@code List} of any of those.
 * The texts here are JSON in which strings may take single quotes: {@code "32"}, {@code "'mean'"},
 * {@code "['scale', {'type': 'jitter', 'sigma': 0.1}]"}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
  /** The default. Empty makes the setting required; {@code "null"} makes it optional. */
  String value() default "";

  /** What the setting does, with its unit. */
  String doc();

  /** The smallest number allowed, inclusive; it applies to each element of a list. */
  double min() default Double.NEGATIVE_INFINITY;

  /** The largest number allowed, inclusive; it applies to each element of a list. */
  double max() default Double.POSITIVE_INFINITY;

  /**
   * What tuning tries when the study leaves this setting out: {@code {'choice': [...]}} or {@code
   * {'logUniform': [low, high]}}. Empty means that the default is not tuned.
   */
  String search() default "";

  /** Replaces {@link #value} in studies of labelled cases. */
  String casesValue() default "";

  /** Replaces {@link #search} in studies of labelled cases. */
  String casesSearch() default "";
}
