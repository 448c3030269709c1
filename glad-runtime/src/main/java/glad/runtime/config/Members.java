package glad.runtime.config;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.Setting;
import glad.api.encode.Encoder;
import java.util.List;
import java.util.Optional;

/** The setting that every encoder has beside its own. */
record Members(
    @Setting(
            value = "1",
            min = 1,
            max = 32,
            doc = "For an encoder that draws random numbers: so many fits, side by side.")
        int ensemble) {
  static final String KEY = "ensemble";
  static final Form FORM = Form.of(Members.class, List.of());

  /** None for other kinds, or if its provider has that key. */
  static Optional<Slot> of(Registry.Recipe recipe) {
    return recipe.provider().kind() == Kind.ENCODER && !recipe.form().names().contains(KEY)
        ? Optional.of(FORM.slots().get(0))
        : Optional.empty();
  }

  Encoder of(Encoder member) {
    if (ensemble == 1) {
      return member;
    }
    if (member.deterministic()) {
      throw new ConfigException(
          KEY, "this encoder draws no random numbers, so its members would be equal; leave it out");
    }
    return member.ensemble(ensemble);
  }
}
