package glad.data.prices;

import glad.api.InputException;
import glad.api.read.Finding;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.data.file.FileNames;
import glad.data.prices.PriceTables.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tables of one file. Several are a panel, like the files of a folder. */
record Bundle(List<Part> parts, ReadOptions options) {
  private static final int MOST_NOTES = 10;

  Prices prices() {
    if (parts.size() == 1) {
      return new PriceFile(parts.get(0).head().get(), options).prices();
    }
    List<Bars> stretches = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    List<InputException> faults = new ArrayList<>();
    Map<String, Part> origins = new HashMap<>();
    Map<String, Set<Long>> stamps = new HashMap<>();
    for (Part part : parts) {
      Prices prices;
      try {
        prices = new PriceFile(part.head().get(), options.inPanel()).prices();
      } catch (InputException fault) {
        faults.add(fault);
        Finding lost =
            Finding.unreadable(FileNames.stem(part.name()), String.valueOf(fault.getMessage()));
        findings.add(lost);
        notes.add(0, Findings.leftOut(lost));
        continue;
      }
      for (Bars bars : prices.stretches()) {
        Part other = origins.put(bars.symbol(), part);
        if (other != null && !other.equals(part)) {
          throw new InputException(
              "%s and %s both hold the symbol \"%s\"; join them into one table, or rename one"
                  .formatted(other.name(), part.name(), bars.symbol()));
        }
      }
      stretches.addAll(prices.stretches());
      stamps.putAll(prices.stamps());
      notes.addAll(prices.notes());
      findings.addAll(prices.findings());
    }
    if (faults.size() == parts.size()) {
      throw faults.get(0);
    }
    stretches.sort(Comparator.comparing(Bars::symbol));
    List<String> shown = new ArrayList<>(notes.subList(0, Math.min(MOST_NOTES, notes.size())));
    if (notes.size() > MOST_NOTES) {
      shown.add("and " + (notes.size() - MOST_NOTES) + " more such notes");
    }
    return new Prices(stretches, shown, findings, stamps);
  }

  Inspection inspect() {
    if (parts.size() == 1) {
      return new PriceFile(parts.get(0).head().get(), options).inspect();
    }
    List<String> summary = new ArrayList<>();
    List<Inspection> readable = new ArrayList<>();
    for (Part part : parts) {
      summary.add(part.name() + ":");
      try {
        Inspection one = new PriceFile(part.head().get(), options.inPanel()).inspect();
        one.summary().forEach(line -> summary.add("  " + line));
        readable.add(one);
      } catch (InputException fault) {
        summary.add("  left out: " + fault.getMessage());
      }
    }
    return new Inspection(summary, Inspection.rowsOf(readable));
  }
}
