package glad.eval.keys;

import glad.api.Setting;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The top level of a study file. Components stay as written, for the catalog to resolve. */
public record StudyKeys(
    @Setting(value = "'study'", doc = "Names the report and the default run folder.") String name,
    @Setting(doc = "What to read, such as {\"path\": \"prices.csv\"}.") DataKeys data,
    @Setting(
            value = "null",
            min = 2,
            max = 4096,
            doc = "Bars in a window: 32; 9 for close; 96 for series.")
        @Nullable Integer window,
    @Setting(value = "'volatility'", doc = "What to predict.") @Shape("{'$ref': '#/$defs/target'}")
        JsonNode target,
    @Setting(value = "{}", doc = "Which rows are trained on and scored.") UniverseKeys universe,
    @Setting(value = "{}", doc = "How time is cut into training and test periods.") SplitKeys split,
    @Setting(value = "'panel'", doc = "One model for all symbols, or one for each.") Per per,
    @Setting(value = "null", doc = "Every cell runs once for each seed.")
        @Nullable List<Long> seeds,
    @Setting(value = "{}", doc = "What each cell may spend.") Budget budget,
    @Setting(value = "null", doc = "The contenders, named or listed.")
        @Shape("{'$ref': '#/$defs/arms'}")
        @Nullable JsonNode arms,
    @Setting(value = "null", doc = "What is fitted on embeddings, named or listed.")
        @Shape("{'$ref': '#/$defs/heads'}")
        @Nullable JsonNode heads,
    @Setting(value = "null", doc = "The arm that the others must beat.") @Nullable String baseline,
    @Setting(
            value = "null",
            doc =
                "The least gain that matters: \"0.5%\" of the baseline's loss, or a number in its units.")
        @Shape("{'type': ['number', 'string'], 'minimum': 0}")
        @Nullable JsonNode worthwhile,
    @Setting(value = "[]", doc = "Conditions that set the exit code.") List<GateKeys> gates,
    @Setting(value = "true", doc = "Also score altered test windows.") boolean stress,
    @Setting(value = "0", min = 0, max = 1000, doc = "Shuffled histories to rerun on; true is 5.")
        @Shape("{'type': ['integer', 'boolean'], 'minimum': 0, 'maximum': 1000}")
        int chance,
    @Setting(value = "0.001", min = 0, max = 0.1, doc = "Paid per unit of position changed.")
        double costs,
    @Setting(value = "0.9", min = 0.5, max = 0.999, doc = "Coverage of forecast intervals.")
        double interval,
    @Setting(
            value = "'auto'",
            doc = "How predictions.csv and other tables of test rows are written.")
        RowFiles predictions,
    @Setting(value = "null", doc = "Runs the tasks elsewhere.")
        @Shape("{'$ref': '#/$defs/executor'}")
        @Nullable JsonNode executor,
    @Setting(value = "null", doc = "For editors.") @Shape("{'type': 'string'}")
        @Nullable JsonNode $schema)
    implements Keys {

  /** What one model is fitted on. */
  public enum Per {
    PANEL,
    SYMBOL
  }

  /** After the validation share, the default leaves heads over 100,000 rows to fit on. */
  public record Budget(
      @Setting(value = "null", min = 1, max = 1000, doc = "Configurations per tunable cell.")
          @Nullable Integer trials,
      @Setting(value = "140000", min = 200, max = 5e7, doc = "The most training rows per fold.")
          int rows,
      @Setting(value = "null", min = 0.001, max = 1e7, doc = "A cell that runs longer fails.")
          @Nullable Double seconds) {}

  public static StudyKeys read(ObjectNode study, Mistakes mistakes) {
    ObjectNode json = study.deepCopy();
    if (json.path("chance").isBoolean()) {
      json.put("chance", json.get("chance").booleanValue() ? 5 : 0);
    }
    StudyKeys keys = Keys.bind(StudyKeys.class, json, "", mistakes);
    List<Long> seeds = keys.seeds();
    if (seeds != null
        && (seeds.isEmpty()
            || seeds.size() > 1000
            || seeds.stream().distinct().count() < seeds.size())) {
      mistakes.add("/seeds", "must be 1 to 1000 different whole numbers, such as [1, 2, 3]");
    }
    if (keys.per() == Per.SYMBOL && keys.universe().top() != null) {
      mistakes.add("/universe/top", "compares symbols, so it needs \"per\": \"panel\"");
    }
    return keys;
  }
}
