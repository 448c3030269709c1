package glad.eval.keys;

import glad.api.Setting;
import glad.runtime.config.Keys.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of a study's {@code gates}. */
public record GateKeys(
    @Setting(value = "[]", doc = "The arms to judge; all but the no-skill one.") List<String> arm,
    @Setting(value = "[]", doc = "The heads to judge; all by default.") List<String> head,
    @Setting(value = "null", doc = "The symbol to judge.") @Nullable String symbol,
    @Setting(value = "null", doc = "The score to judge.") @Shape("{'$ref': '#/$defs/metric'}")
        @Nullable String metric,
    @Setting(value = "null", doc = "The metric's lowest mean.") @Nullable Double min,
    @Setting(value = "null", doc = "The metric's highest mean.") @Nullable Double max,
    @Setting(value = "null", doc = "The verdicts that pass.") @Shape("{'$ref': '#/$defs/verdict'}")
        @Nullable List<String> verdict,
    @Setting(value = "null", doc = "The verdicts of increments.csv that pass.")
        @Shape("{'$ref': '#/$defs/increment'}")
        @Nullable List<String> adds,
    @Setting(value = "null", doc = "The arm that a verdict is against.") @Nullable String against,
    @Setting(value = "null", doc = "An earlier run folder.") @Nullable String noRegression,
    @Setting(value = "null", min = 0, doc = "How much worse than that run the metric may be.")
        @Nullable Double tolerance) {}
