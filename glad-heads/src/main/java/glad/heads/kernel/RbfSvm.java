package glad.heads.kernel;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.head.Examples;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.api.series.Outcomes;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.Classifier;
import glad.heads.classify.DeterministicHead;
import glad.heads.features.TrialMemo;
import java.util.List;
import java.util.stream.IntStream;

/** The {@code rbf-svm} head. */
public final class RbfSvm extends NamedProvider<RbfSvm.Config>
    implements HeadProvider<RbfSvm.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "1",
              search = "{'logUniform': [0.03, 10]}",
              casesValue = "100",
              casesSearch = "{'logUniform': [10, 1e4]}",
              min = 1e-12,
              max = 1e6,
              doc = "The weight of the summed hinge loss against the margin's width.")
          double c,
      @Setting(
              value = "0",
              min = 0,
              max = 1e12,
              doc =
                  "The kernel is exp(-gamma * squared distance); 0 takes 1 / (features * the"
                      + " variance of all their values).")
          double gamma,
      @Setting(value = "true", doc = "Whether each feature is scaled to deviation 1 first.")
          boolean standardise,
      @Setting(
              value = "3000",
              casesValue = "5000",
              min = 10,
              max = 10_000,
              doc = "The most training rows; time and memory grow with their square.")
          int maxRows,
      @Setting(
              value = "[]",
              min = ClassWeights.LEAST,
              max = ClassWeights.MOST,
              doc = ClassWeights.GIVEN_DOC)
          List<Double> classWeights,
      @Setting(value = "false", doc = ClassWeights.BALANCED_DOC) boolean balanced) {}

  public RbfSvm() {
    super(
        "rbf-svm",
        Config.class,
        "Support vector machine with a Gaussian kernel and calibrated probabilities (LibSVM).");
  }

  @Override
  public Head create(Config config) {
    return new DeterministicHead(
        examples -> fitCapped(config, examples),
        SupportVectors::restore,
        rows -> KernelMatrix.bytes(Math.min(rows, config.maxRows())));
  }

  private static Classifier fitCapped(Config config, Examples all) {
    int cap = config.maxRows();
    if (all.size() <= cap) {
      return fit(config, all);
    }
    Examples kept =
        TrialMemo.get(all, Examples.class, cap, () -> all.select(thin(all.outcomes(), cap)));
    return fit(config, kept)
        .withWarning(
            "rbf-svm trains on at most "
                + cap
                + " rows, evenly spaced within each class; raise maxRows to use more.");
  }

  private static Classifier fit(Config config, Examples examples) {
    return Classifier.calibrated(examples.outcomes(), () -> new LibSvm(examples, config));
  }

  /** Up to {@code cap} rows: one of each class, and the rest in the classes' proportions. */
  static int[] thin(Outcomes outcomes, int cap) {
    int[] sizes = outcomes.classSizes();
    long spare = Math.max(0, cap - IntStream.of(sizes).filter(size -> size > 0).count());
    long[] seen = new long[sizes.length];
    IntStream.Builder kept = IntStream.builder();
    for (int row = 0; row < outcomes.size(); row++) {
      int label = outcomes.label(row);
      long wanted = 1 + spare * sizes[label] / outcomes.size();
      long before = seen[label]++;
      if ((before + 1) * wanted / sizes[label] > before * wanted / sizes[label]) {
        kept.add(row);
      }
    }
    return kept.build().toArray();
  }
}
