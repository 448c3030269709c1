package glad.trees;

import glad.api.InputException;
import glad.api.encode.Embeddings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import ml.dmlc.xgboost4j.java.XGBoostJNI;

/** The calls to XGBoost's native library. No native memory outlives a call. */
final class Xgboost {
  /** Thresholds tried per feature. More only fit the noise, and cost time. */
  private static final int BINS = 64;

  /** Held, or its level could be collected with it. */
  private static final Logger LOADER_LOG = Logger.getLogger("ml.dmlc.xgboost4j.java");

  private static final Optional<String> LOAD_FAILURE = load();

  private Xgboost() {}

  /** New trees, and the rows' margins with them added, {@code [rows, outputs]}. */
  record Boosted(List<Tree> trees, float[] margins) {}

  /** The library would log its failure with a stack trace; ours is a message with the remedy. */
  private static Optional<String> load() {
    LOADER_LOG.setLevel(Level.OFF);
    try {
      new DMatrix(new float[1], 1, 1, Float.NaN).dispose();
      return Optional.empty();
    } catch (XGBoostError | LinkageError failure) {
      Throwable cause = failure;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      return Optional.of(String.valueOf(cause.getMessage()));
    } finally {
      LOADER_LOG.setLevel(null);
    }
  }

  static void requireLoaded() {
    if (LOAD_FAILURE.isPresent()) {
      throw new InputException(
          "boosted-trees cannot train here, because XGBoost's native library did not load: %s\n%s Or choose other heads, such as ridge."
              .formatted(
                  LOAD_FAILURE.get(),
                  remedy(System.getProperty("os.name"), System.getProperty("os.arch"))));
    }
  }

  /** Advice to install something is given only where there is a library that it could help. */
  static String remedy(String system, String processor) {
    boolean x86 = processor.matches("amd64|x86_64");
    boolean built =
        system.startsWith("Windows")
            ? x86
            : system.matches("(Linux|Mac).*") && (x86 || processor.matches("aarch64|arm64"));
    if (!built) {
      return "It is not built for %s (%s). Train on Linux or macOS on x86-64 or Arm, or on Windows on x86-64."
          .formatted(system, processor);
    }
    String needs =
        system.startsWith("Linux")
            ? "glibc, which Alpine lacks, and OpenMP: libgomp1 on Debian and Ubuntu, libgomp on Red Hat"
            : system.startsWith("Mac") ? "OpenMP: libomp from Homebrew" : "the Visual C++ runtime";
    return "It needs "
        + needs
        + ". It is unpacked into java.io.tmpdir, which must be writable and allow programs to run.";
  }

  /** Boosts on one thread, from these margins. */
  static Boosted boost(
      Embeddings embeddings, TreeObjective objective, float[] margins, Growth growth, int rounds) {
    try {
      DMatrix rows =
          new DMatrix(flatten(embeddings), embeddings.size(), embeddings.width(), Float.NaN);
      try {
        rows.setLabel(objective.labels());
        // DMatrix's own setter allows only one margin a row.
        if (XGBoostJNI.XGDMatrixSetFloatInfo(rows.getHandle(), "base_margin", margins) != 0) {
          throw new XGBoostError(XGBoostJNI.XGBGetLastError());
        }
        Booster booster =
            XGBoost.train(rows, parameters(objective, growth), rounds, Map.of(), null, null);
        try {
          return read(booster, rows, growth.depth());
        } finally {
          booster.dispose();
        }
      } finally {
        rows.dispose();
      }
    } catch (XGBoostError e) {
      // Its later lines are a native stack trace.
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new IllegalStateException("XGBoost failed: " + reason, e);
    }
  }

  private static Map<String, Object> parameters(TreeObjective objective, Growth growth) {
    Map<String, Object> parameters = new HashMap<>(objective.parameters());
    parameters.put("nthread", 1);
    parameters.put("verbosity", 0);
    parameters.put("tree_method", "hist");
    parameters.put("max_bin", BINS);
    // The margins override it; naming one only saves its estimate.
    parameters.put("base_score", 0.5);
    parameters.put("max_depth", growth.depth());
    parameters.put("eta", growth.learningRate());
    parameters.put("min_child_weight", growth.leafRows() * objective.curvature());
    parameters.put("lambda", growth.penalty() * objective.curvature());
    return parameters;
  }

  private static Boosted read(Booster booster, DMatrix rows, int depth) throws XGBoostError {
    List<Tree> trees =
        Arrays.stream(booster.getModelDump("", false, "text"))
            .map(dump -> Tree.parse(dump, depth))
            .toList();
    float[][] margins = booster.predict(rows, true);
    return new Boosted(trees, flatten(Embeddings.wrap(margins, margins[0].length)));
  }

  private static float[] flatten(Embeddings rows) {
    int width = rows.width();
    if ((long) rows.size() * width >= Integer.MAX_VALUE) {
      throw new InputException(
          "boosted-trees takes at most 2 billion values, but got %d rows of %d; lower budget.rows"
              .formatted(rows.size(), width));
    }
    return rows.flat();
  }
}
