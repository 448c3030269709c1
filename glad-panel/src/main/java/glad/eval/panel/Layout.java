package glad.eval.panel;

import glad.eval.data.Dataset;
import glad.runtime.Catalog;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** How a study cuts its data into panels and folds. */
public interface Layout {
  /**
   * Every fold of every panel.
   *
   * @param mostRows the most training rows that a fold uses
   * @param notes receives a sentence for each symbol that is skipped
   */
  List<Fold> folds(Dataset data, int mostRows, Consumer<String> notes);

  String question();

  /** How messages name what gives the rows their outcomes. */
  String outcomeSource();

  /** How many bars after a decision its outcome is known. */
  int horizon();

  /** The share of each fold's training rows that tuning scores trials on. */
  double validation();

  /** Writes its settings into a study, defaults included. */
  void state(ObjectNode study);

  /** The settings and code that every cell depends on. */
  List<Object> key(Catalog catalog);

  /** How many shuffled histories to rerun on. */
  int shuffles();

  /** Whether test windows are also scored under each {@link Stress}. */
  boolean stress();

  /** Sets of labelled cases, each with its own fixed split. */
  record Cases(
      String question,
      String outcomeSource,
      int horizon,
      double validation,
      int shuffles,
      boolean stress)
      implements Layout {
    public Cases() {
      this("Which class does each test case belong to?", "labels", 0, 0.25, 0, false);
    }

    @Override
    public List<Fold> folds(Dataset data, int mostRows, Consumer<String> notes) {
      return data.sets().stream().map(set -> CasePanel.of(set).fold(validation, mostRows)).toList();
    }

    @Override
    public List<Object> key(Catalog catalog) {
      return List.of();
    }

    @Override
    public void state(ObjectNode study) {}
  }
}
