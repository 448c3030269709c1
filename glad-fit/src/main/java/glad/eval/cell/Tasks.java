package glad.eval.cell;

import glad.eval.fit.Contender;
import glad.eval.panel.Fold;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Groups cells into tasks, so that those which share an encoder fit stay together. */
public final class Tasks {
  private final Catalog catalog;
  private final boolean oneJvm;

  /**
   * Chooses how finely to group.
   *
   * @param oneJvm whether tasks can share deterministic fits through memory. If so, such a fit need
   *     not tie every seed of a fused arm into one long task.
   */
  public Tasks(Catalog catalog, boolean oneJvm) {
    this.catalog = catalog;
    this.oneJvm = oneJvm;
  }

  /**
   * Tasks of one fold each. A fold's tasks are adjacent, so that its shared work is held only
   * briefly, and larger folds and tasks come first, so that the cores finish together.
   */
  public List<List<Cell>> group(List<Cell> cells) {
    Map<Fold, List<Cell>> byFold = new LinkedHashMap<>();
    cells.forEach(cell -> byFold.computeIfAbsent(cell.fold(), f -> new ArrayList<>()).add(cell));
    IdentityHashMap<Contender, List<Fit>> fits = new IdentityHashMap<>();
    cells.forEach(cell -> fits.computeIfAbsent(cell.contender(), this::fits));
    Comparator<List<Cell>> largerFirst =
        Comparator.comparingDouble(some -> -some.stream().mapToDouble(Tasks::cost).sum());
    return byFold.values().stream()
        .sorted(largerFirst)
        .flatMap(own -> connected(own, fits).stream().sorted(largerFirst))
        .toList();
  }

  /** A rough measure of a cell's work, for ordering tasks and showing progress. */
  public static double cost(Cell cell) {
    Contender contender = cell.contender();
    double perRow = contender.configs().size() * (contender.deterministic() ? 1 : 3);
    return contender.arm().parts().size() == 1 ? perRow * cell.fold().training().length : 1;
  }

  private record Fit(String config, boolean seeded) {}

  private List<Fit> fits(Contender contender) {
    List<Fit> fits =
        contender.parts().stream()
            .map(part -> new Fit(Json.canonical(part), !contender.isDeterministic(part, catalog)))
            .toList();
    boolean anySeeded = fits.stream().anyMatch(Fit::seeded);
    return fits.stream().filter(f -> f.seeded() || !oneJvm || !anySeeded).toList();
  }

  /** Union-find over the cells of one fold, joined by the fits that they need. */
  private static List<List<Cell>> connected(
      List<Cell> cells, IdentityHashMap<Contender, List<Fit>> fits) {
    int[] parent = new int[cells.size()];
    Map<String, Integer> firstUser = new HashMap<>();
    for (int i = 0; i < parent.length; i++) {
      parent[i] = i;
      Cell cell = cells.get(i);
      for (Fit fit : fits.getOrDefault(cell.contender(), List.of())) {
        Integer other = firstUser.putIfAbsent(fit.config() + (fit.seeded() ? cell.seed() : ""), i);
        if (other != null) {
          parent[root(parent, i)] = root(parent, other);
        }
      }
    }
    Map<Integer, List<Cell>> groups = new LinkedHashMap<>();
    for (int i = 0; i < parent.length; i++) {
      groups.computeIfAbsent(root(parent, i), r -> new ArrayList<>()).add(cells.get(i));
    }
    return List.copyOf(groups.values());
  }

  private static int root(int[] parent, int index) {
    int root = index;
    while (parent[root] != root) {
      root = parent[root];
    }
    return root;
  }
}
