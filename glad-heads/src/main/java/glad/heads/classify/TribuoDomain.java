package glad.heads.classify;

import java.util.List;
import java.util.stream.IntStream;
import org.tribuo.ImmutableDataset;
import org.tribuo.ImmutableFeatureMap;
import org.tribuo.ImmutableOutputInfo;
import org.tribuo.MutableOutputInfo;
import org.tribuo.RealInfo;
import org.tribuo.VariableInfo;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/**
 * The features and labels that Tribuo trains over. The rows themselves reach its trainers through
 * their {@code extractData} hook, since a dataset would copy every value for every fit.
 */
public final class TribuoDomain {
  private static final LabelFactory LABELS = new LabelFactory();

  private final ImmutableFeatureMap features;

  public TribuoDomain(int width) {
    List<VariableInfo> infos =
        IntStream.range(0, width).<VariableInfo>mapToObj(j -> new RealInfo(name(j), 1)).toList();
    features = new ImmutableFeatureMap(infos);
  }

  /** A feature's name. Tribuo sorts features by name, so all have equally many digits. */
  public static String name(int feature) {
    return Integer.toString(1_000_000_000 + feature);
  }

  /** The label of a class, in the numbering of {@link LabelledRows}. */
  public static Label label(int number) {
    return new Label(name(number));
  }

  /** A dataset that declares the features and the rows' classes. */
  public ImmutableDataset<Label> dataset(LabelledRows rows) {
    MutableOutputInfo<Label> labels = LABELS.generateInfo();
    for (int k = 0; k < rows.classCount(); k++) {
      labels.observe(label(k));
    }
    return new ImmutableDataset<>(
        List.of(),
        new SimpleDataSourceProvenance("embeddings", LABELS),
        LABELS,
        features,
        labels.generateImmutableOutputInfo(),
        false);
  }

  /** Tribuo's id of each class. */
  public static int[] ids(LabelledRows rows, ImmutableOutputInfo<Label> labels) {
    return IntStream.range(0, rows.classCount()).map(k -> labels.getID(label(k))).toArray();
  }

  /** Each row's label, in the form that Tribuo's trainers pass on. */
  public static double[][] outputs(LabelledRows rows, int[] ids) {
    return new double[][] {IntStream.of(rows.labels()).mapToDouble(k -> ids[k]).toArray()};
  }
}
