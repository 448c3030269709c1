package glad.eval.model;

import glad.api.series.TimeScale;
import java.util.List;
import java.util.Map;

/**
 * What a model file says about itself.
 *
 * @param lookBack the bars that one decision needs
 * @param barMillis the time from one training bar to the next
 * @param classes empty for a forecaster
 * @param channels the extra columns that it reads
 * @param trainedFrom with {@code trainedTo}, the first and last training decisions
 * @param outcomesTo the last bar whose price a training outcome used
 * @param facts the components' own: receptive field, augmentations and the like
 */
public record ModelInfo(
    int format,
    String version,
    String study,
    String arm,
    String head,
    long seed,
    String question,
    int window,
    int lookBack,
    int horizon,
    TimeScale scale,
    long barMillis,
    List<String> classes,
    List<String> channels,
    List<String> symbols,
    String trainedFrom,
    String trainedTo,
    String outcomesTo,
    int trainingRows,
    String dataHash,
    String arithmetic,
    Map<String, String> facts) {

  public static final int FORMAT = 3;
}
