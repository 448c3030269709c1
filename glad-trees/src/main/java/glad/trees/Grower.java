package glad.trees;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Grows the forests of one set of rows. Trials that differ only in their rounds share one list of
 * trees. Growing draws no random numbers and resumes from the exact margins, so the first trees are
 * the same however the list came to its length.
 */
final class Grower {
  private final Embeddings embeddings;
  private final TreeObjective objective;
  private final List<Tree> trees = new ArrayList<>();
  private @Nullable Growth grownWith;
  private float[] margins = {};

  Grower(Examples examples) {
    embeddings = examples.embeddings();
    objective = TreeObjective.of(examples.outcomes());
  }

  FittedTrees fit(Growth growth, int rounds) {
    float[] start = objective.start();
    if (!growth.equals(grownWith)) {
      grownWith = growth;
      trees.clear();
      margins = new float[embeddings.size() * start.length];
      for (int at = 0; at < margins.length; at++) {
        margins[at] = start[at % start.length];
      }
    }
    int missing = rounds - trees.size() / start.length;
    if (missing > 0) {
      Xgboost.Boosted more = Xgboost.boost(embeddings, objective, margins, growth, missing);
      trees.addAll(more.trees());
      margins = more.margins();
    }
    Forest forest = Forest.of(growth.depth(), start, trees.subList(0, rounds * start.length));
    return new FittedTrees(embeddings.width(), forest, objective.readout());
  }
}
