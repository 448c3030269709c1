package glad.eval.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Groups rows without changing their order, which every table keeps. */
public final class Groups {
  private Groups() {}

  /** The items under each key, with the keys in the order in which they first appear. */
  public static <T, K> Map<K, List<T>> of(List<T> items, Function<T, K> key) {
    return items.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }

  /** The first item under each key, in their order. */
  public static <T> List<T> firsts(List<T> items, Function<T, ?> key) {
    return of(items, key).values().stream().map(same -> same.get(0)).toList();
  }
}
