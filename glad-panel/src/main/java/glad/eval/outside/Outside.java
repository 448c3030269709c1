package glad.eval.outside;

import glad.api.series.Bars;
import glad.api.series.Joined;
import glad.api.state.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All of a study's outside inputs. Safe to share between threads. */
public final class Outside implements Joined {
  public static final Outside NONE = new Outside(List.of(), new TreeMap<>());

  private final List<JoinedTable> tables;
  private final SortedMap<String, Supplied> supplied;
  private final Map<List<String>, Choice> choices = new ConcurrentHashMap<>();

  /** The columns that some patterns match, and for each table where they are and where they go. */
  private record Choice(List<String> names, List<Part> parts) {}

  private record Part(JoinedTable table, int[] picked, int[] places) {}

  /** Takes the joined tables, whose columns' names all differ, and the predictions by arm. */
  public Outside(List<JoinedTable> tables, SortedMap<String, Supplied> supplied) {
    this.tables = List.copyOf(tables);
    this.supplied = Collections.unmodifiableSortedMap(new TreeMap<>(supplied));
  }

  public List<JoinedTable> tables() {
    return tables;
  }

  /** The tables that hold these columns. */
  public List<JoinedTable> tables(List<String> patterns) {
    return choice(patterns).parts().stream().map(Part::table).toList();
  }

  /** The predictions of the arm with this name. */
  public Supplied supplied(String arm) {
    return Objects.requireNonNull(supplied.get(arm), arm);
  }

  public List<TableOrigin> origins() {
    return Stream.concat(
            tables.stream().map(JoinedTable::origin),
            supplied.values().stream().map(Supplied::origin))
        .toList();
  }

  /** The heap that the tables take. */
  public long bytes() {
    return tables.stream().mapToLong(JoinedTable::bytes).sum()
        + supplied.values().stream().mapToLong(Supplied::bytes).sum();
  }

  @Override
  public List<String> names(List<String> patterns) {
    return choice(patterns).names();
  }

  @Override
  public double[] values(Selection selection, Bars bars, int bar) {
    return values(0, selection, bars, bar);
  }

  /** Whether some table has other rows for each fold. */
  public boolean hasFolds() {
    return tables.stream().anyMatch(JoinedTable::hasFolds);
  }

  /** The columns as one fold, counted from 1, may read them. */
  public Joined inFold(int fold) {
    return hasFolds() ? new InFold(this, fold) : this;
  }

  private record InFold(Outside all, int fold) implements Joined {
    @Override
    public List<String> names(List<String> patterns) {
      return all.names(patterns);
    }

    @Override
    public double[] values(Selection selection, Bars bars, int bar) {
      return all.values(fold, selection, bars, bar);
    }
  }

  private double[] values(int fold, Selection selection, Bars bars, int bar) {
    Choice choice = choice(selection.patterns());
    double[] values = new double[choice.names().size()];
    for (Part part : choice.parts()) {
      part.table()
          .read(fold, bars, bar, selection.trailing(), part.picked(), part.places(), values);
    }
    return values;
  }

  private Choice choice(List<String> patterns) {
    return choices.computeIfAbsent(List.copyOf(patterns), this::choose);
  }

  private Choice choose(List<String> patterns) {
    List<String> all = tables.stream().flatMap(table -> table.columns().stream()).toList();
    List<String> names = Patterns.matching(patterns, all);
    List<Part> parts = new ArrayList<>();
    for (JoinedTable table : tables) {
      List<String> own = table.columns();
      int[] places =
          IntStream.range(0, names.size()).filter(i -> own.contains(names.get(i))).toArray();
      if (places.length > 0) {
        parts.add(
            new Part(
                table, IntStream.of(places).map(i -> own.indexOf(names.get(i))).toArray(), places));
      }
    }
    return new Choice(names, parts);
  }

  public State state() {
    State.Builder joined = State.builder();
    IntStream.range(0, tables.size()).forEach(i -> joined.put("" + i, tables.get(i).state()));
    State.Builder arms = State.builder();
    supplied.forEach((arm, table) -> arms.put(arm, table.state()));
    return State.builder().put("joined", joined.build()).put("supplied", arms.build()).build();
  }

  public static Outside restore(State state) {
    State joined = state.child("joined");
    State arms = state.child("supplied");
    SortedMap<String, Supplied> supplied = new TreeMap<>();
    arms.sharedEntries()
        .keySet()
        .forEach(arm -> supplied.put(arm, Supplied.restore(arms.child(arm))));
    return new Outside(
        IntStream.range(0, joined.sharedEntries().size())
            .mapToObj(i -> JoinedTable.restore(joined.child("" + i)))
            .toList(),
        supplied);
  }
}
