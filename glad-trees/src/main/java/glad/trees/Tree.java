package glad.trees;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A complete binary tree. A row goes from split {@code n} to {@code 2n + 1} if its feature lies
 * below the threshold, and else to {@code 2n + 2}. A branch that ends early repeats its leaf.
 */
record Tree(int[] features, float[] thresholds, float[] leaves) {
  private static final Pattern NODE =
      Pattern.compile("(\\d+):(?:leaf=(\\S+)|\\[f(\\d+)<(\\S+)] yes=(\\d+),no=(\\d+))");

  /** Reads XGBoost's text dump, which has every digit of its float32 numbers. */
  static Tree parse(String dump, int depth) {
    Map<String, MatchResult> nodes = new HashMap<>();
    NODE.matcher(dump).results().forEach(node -> nodes.put(node.group(1), node));
    int width = 1 << depth;
    Tree tree = new Tree(new int[width - 1], new float[width - 1], new float[width]);
    tree.place(nodes, "0", 0, 0, width);
    return tree;
  }

  /** Puts a node at a split, under which lie the leaves {@code from} to {@code to}, exclusive. */
  private void place(Map<String, MatchResult> nodes, String id, int split, int from, int to) {
    MatchResult node = Objects.requireNonNull(nodes.get(id), "XGBoost's dump lacks a node");
    if (node.group(2) != null) {
      Arrays.fill(leaves, from, to, Float.parseFloat(node.group(2)));
      return;
    }
    features[split] = Integer.parseInt(node.group(3));
    thresholds[split] = Float.parseFloat(node.group(4));
    int middle = (from + to) / 2;
    place(nodes, node.group(5), 2 * split + 1, from, middle);
    place(nodes, node.group(6), 2 * split + 2, middle, to);
  }
}
