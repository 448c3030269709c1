package glad.eval.data;

import glad.api.InputException;
import glad.api.read.Cases;
import glad.eval.keys.DataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds and reads sets of labelled cases, each a training file and a test file. */
record CaseSets(DataFiles files) {
  private static final Pattern TRAINING_FILE = Pattern.compile("(.+)_TRAIN(\\.\\w+)");

  Dataset read(DataSource source) {
    Map<String, DataSource.CaseFiles> sets = new TreeMap<>();
    if (source instanceof DataSource.CaseFolders folders) {
      sets.putAll(findSets(folders));
    } else if (source instanceof DataSource.CaseFiles pair) {
      String name = String.valueOf(pair.train().getFileName());
      sets.put(name.replaceFirst("(_TRAIN)?\\.\\w+$", ""), pair);
    }
    return cases(sets);
  }

  private Map<String, DataSource.CaseFiles> findSets(DataSource.CaseFolders source) {
    Map<String, DataSource.CaseFiles> sets = new TreeMap<>();
    for (Path folder : source.folders()) {
      if (!Files.isDirectory(folder)) {
        throw new InputException(folder + ": no such folder; name yours with --data");
      }
      for (Path file : DataFiles.list(folder, 2)) {
        Matcher name = TRAINING_FILE.matcher(String.valueOf(file.getFileName()));
        if (name.matches() && files.readsCases(file)) {
          Path test = file.resolveSibling(name.group(1) + "_TEST" + name.group(2));
          sets.putIfAbsent(name.group(1), new DataSource.CaseFiles(file, test, null));
        }
      }
    }
    if (sets.isEmpty()) {
      throw new InputException(
          source.folders().get(0) + ": found no sets, which are pairs like X_TRAIN.ts, X_TEST.ts");
    }
    for (String wanted : source.only()) {
      if (!sets.containsKey(wanted)) {
        throw new InputException(
            "/data/only: no set is named \"%s\"; the sets are %s"
                .formatted(wanted, String.join(", ", sets.keySet())));
      }
    }
    sets.keySet().removeIf(name -> !source.only().isEmpty() && !source.only().contains(name));
    return sets;
  }

  private Dataset cases(Map<String, DataSource.CaseFiles> pairs) {
    List<Dataset.CaseSet> sets = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    pairs.forEach(
        (name, pair) -> {
          Cases train = files.cases(pair.train());
          Cases test = files.cases(pair.test());
          int channels = train.windows().get(0).channels();
          if (test.windows().get(0).channels() != channels) {
            throw new InputException(
                "%s has %d channels but %s has %d"
                    .formatted(
                        pair.train(), channels, pair.test(), test.windows().get(0).channels()));
          }
          sets.add(new Dataset.CaseSet(name, train, spelledAs(train, test)));
          notes.addAll(train.notes());
          notes.addAll(test.notes());
        });
    return new Dataset(List.of(), List.copyOf(sets), List.copyOf(notes));
  }

  /** Test labels that differ from a training class only in case are that class. */
  private static Cases spelledAs(Cases train, Cases test) {
    Set<String> classes = Set.copyOf(train.labels());
    Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    train.labels().forEach(label -> spellings.putIfAbsent(label, label));
    List<String> labels =
        test.labels().stream()
            .map(label -> classes.contains(label) ? label : spellings.getOrDefault(label, label))
            .toList();
    return new Cases(test.windows(), labels, test.notes());
  }
}
