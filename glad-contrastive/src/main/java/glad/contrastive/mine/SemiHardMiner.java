package glad.contrastive.mine;

import glad.api.NamedProvider;
import glad.api.series.Window;
import glad.api.train.Anchors;
import glad.api.train.Miner;
import glad.api.train.MinerProvider;
import glad.tensor.Tensor;
import java.util.List;

/** FaceNet's rule: the closest window of the batch that is still farther than the positive. */
public final class SemiHardMiner extends NamedProvider<SemiHardMiner.Config>
    implements MinerProvider<SemiHardMiner.Config> {
  private static final String NAME = "semi-hard";

  /** The miner, which has no settings. */
  public record Config() implements Miner {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Mining prepare(List<Window> windows) {
      return (anchors, random) -> {
        Tensor embeddings = anchors.embeddings();
        Tensor squares = embeddings.square().sum(1);
        float[] distances =
            embeddings
                .matmulTransposed(embeddings)
                .mul(-2)
                .add(squares)
                .add(squares.unsqueeze(1))
                .toArray();
        float[] toPositive = embeddings.sub(anchors.positives()).square().sum(1).toArray();
        int[] rows = anchors.rows();
        int[] negatives = new int[rows.length];
        for (int i = 0; i < rows.length; i++) {
          int pick = pick(anchors, i, distances, toPositive[i]);
          negatives[i] =
              pick >= 0 ? rows[pick] : anchors.randomNegative(rows[i], windows.size(), random);
        }
        return negatives;
      };
    }

    /** The nearest candidate beyond the positive or, failing that, the farthest; else -1. */
    private static int pick(Anchors anchors, int anchor, float[] distances, float toPositive) {
      int[] rows = anchors.rows();
      int at = anchor * rows.length;
      int beyond = -1;
      int farthest = -1;
      for (int i = 0; i < rows.length; i++) {
        if (anchors.admits(rows[anchor], rows[i])) {
          float distance = distances[at + i];
          if (distance > toPositive && (beyond < 0 || distance < distances[at + beyond])) {
            beyond = i;
          }
          if (farthest < 0 || distance > distances[at + farthest]) {
            farthest = i;
          }
        }
      }
      return beyond >= 0 ? beyond : farthest;
    }
  }

  public SemiHardMiner() {
    super(
        NAME,
        Config.class,
        "The batch's nearest window in embedding space that is farther than the positive.");
  }

  @Override
  public Miner create(Config config) {
    return config;
  }
}
