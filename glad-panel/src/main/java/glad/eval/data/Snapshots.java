package glad.eval.data;

import glad.api.read.Cases;
import glad.api.read.Finding;
import glad.api.series.Bars;
import glad.api.series.CaseWindow;
import glad.api.series.Field;
import glad.api.series.TimeScale;
import glad.api.state.State;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Data as {@link State}: to fingerprint it, to send it to other machines, to keep it in a model.
 */
public final class Snapshots {
  private Snapshots() {}

  public static State of(Dataset data) {
    return State.builder()
        .put("stretches", ofList(data.stretches(), Snapshots::of))
        .put("sets", ofList(data.sets(), Snapshots::of))
        .put("notes", ofTexts(data.notes()))
        .put("findings", ofFindings(data.findings()))
        .build();
  }

  public static Dataset dataset(State state) {
    return new Dataset(
        list(state.child("stretches"), Snapshots::bars),
        list(
            state.child("sets"),
            set ->
                new Dataset.CaseSet(
                    set.text("name"), cases(set.child("train")), cases(set.child("test")))),
        texts(state.child("notes")),
        state.has("findings") ? findings(state.child("findings")) : List.of());
  }

  private static State ofFindings(List<Finding> findings) {
    return ofTexts(
        findings.stream()
            .flatMap(
                it ->
                    Stream.of(
                        it.symbol(),
                        it.time(),
                        it.kind(),
                        it.action().name(),
                        Integer.toString(it.bars()),
                        it.detail()))
            .toList());
  }

  private static List<Finding> findings(State state) {
    List<Finding> findings = new ArrayList<>();
    for (Iterator<String> cells = texts(state).iterator(); cells.hasNext(); ) {
      findings.add(
          new Finding(
              cells.next(),
              cells.next(),
              cells.next(),
              Finding.Action.valueOf(cells.next()),
              Integer.parseInt(cells.next()),
              cells.next()));
    }
    return findings;
  }

  public static String hash(State state) {
    return Hashes.sha256(StateFile.toBytes(Json.object(), state));
  }

  public static <T> State ofList(List<T> items, Function<T, State> toState) {
    State.Builder state = State.builder().put("size", items.size());
    for (int i = 0; i < items.size(); i++) {
      state.put(Integer.toString(i), toState.apply(items.get(i)));
    }
    return state.build();
  }

  public static <T> List<T> list(State state, Function<State, T> fromState) {
    return IntStream.range(0, state.integer("size"))
        .mapToObj(i -> fromState.apply(state.child(Integer.toString(i))))
        .toList();
  }

  public static State of(Bars bars) {
    State.Builder state =
        State.builder()
            .put("symbol", bars.symbol())
            .put("scale", bars.scale().name())
            .put("time", bars.time());
    for (Field field : Field.values()) {
      state.put(field.label(), bars.column(field));
    }
    State.Builder extras = State.builder();
    bars.extras().forEach(extras::put);
    State.Builder labels = State.builder();
    bars.labels().forEach((name, column) -> labels.put(name, ofTexts(List.of(column))));
    return state.put("extras", extras.build()).put("labels", labels.build()).build();
  }

  public static State of(Dataset.CaseSet set) {
    return State.builder()
        .put("name", set.name())
        .put("train", of(set.train()))
        .put("test", of(set.test()))
        .build();
  }

  private static Bars bars(State state) {
    State extrasState = state.child("extras");
    SortedMap<String, double[]> extras = new TreeMap<>();
    extrasState
        .sharedEntries()
        .keySet()
        .forEach(name -> extras.put(name, extrasState.doubles(name)));
    State labelsState = state.child("labels");
    SortedMap<String, String[]> labels = new TreeMap<>();
    for (String name : labelsState.sharedEntries().keySet()) {
      labels.put(name, texts(labelsState.child(name)).toArray(String[]::new));
    }
    return new Bars(
        state.text("symbol"),
        TimeScale.valueOf(state.text("scale")),
        state.longs("time"),
        state.doubles("open"),
        state.doubles("high"),
        state.doubles("low"),
        state.doubles("close"),
        state.doubles("volume"),
        extras,
        labels);
  }

  private static State of(Cases cases) {
    return State.builder()
        .put("channels", cases.windows().get(0).channels())
        .put("lengths", cases.windows().stream().mapToInt(CaseWindow::length).toArray())
        .put(
            "values",
            cases.windows().stream()
                .flatMapToDouble(window -> Arrays.stream(window.values()))
                .toArray())
        .put("labels", ofTexts(cases.labels()))
        .build();
  }

  private static Cases cases(State state) {
    int channels = state.integer("channels");
    double[] values = state.doubles("values");
    List<CaseWindow> windows = new ArrayList<>();
    int start = 0;
    for (int length : state.ints("lengths")) {
      int end = start + length * channels;
      windows.add(new CaseWindow(Arrays.copyOfRange(values, start, end), channels));
      start = end;
    }
    return new Cases(windows, texts(state.child("labels")), List.of());
  }

  /** Texts as a dictionary and codes, since a label column repeats a few of them many times. */
  private static State ofTexts(List<String> texts) {
    List<String> words = texts.stream().distinct().sorted().toList();
    return State.builder()
        .put("words", ofList(words, word -> State.builder().put("text", word).build()))
        .put(
            "codes",
            texts.stream().mapToInt(text -> Collections.binarySearch(words, text)).toArray())
        .build();
  }

  private static List<String> texts(State state) {
    List<String> words = list(state.child("words"), word -> word.text("text"));
    return IntStream.of(state.ints("codes")).mapToObj(words::get).toList();
  }
}
