package glad.eval.outside;

import java.util.List;

/** Names of columns in which {@code *} stands for any text. */
final class Patterns {
  private Patterns() {}

  /** The names that match, each once: in the order of the patterns, and then in their own. */
  static List<String> matching(List<String> patterns, List<String> names) {
    return patterns.stream()
        .map(pattern -> pattern.split("\\*", -1))
        .flatMap(pieces -> names.stream().filter(name -> matches(pieces, name)))
        .distinct()
        .toList();
  }

  private static boolean matches(String[] pieces, String name) {
    if (pieces.length == 1 || !name.startsWith(pieces[0])) {
      return name.equals(pieces[0]);
    }
    int from = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      int at = name.indexOf(pieces[i], from);
      if (at < 0) {
        return false;
      }
      from = at + pieces[i].length();
    }
    return name.substring(from).endsWith(pieces[pieces.length - 1]);
  }
}
