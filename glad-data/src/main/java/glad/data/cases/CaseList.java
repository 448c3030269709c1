package glad.data.cases;

import glad.api.InputException;
import glad.api.execute.Heap;
import glad.api.read.Cases;
import glad.api.series.CaseWindow;
import glad.data.file.DelimitedFile;
import glad.data.file.Source;
import glad.data.text.Cells;
import glad.data.text.ClassNames;
import glad.data.text.DecimalMark;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects the cases of one file, without their padding and with their gaps filled. */
final class CaseList {
  private static final int LONGEST_LINE = 1 << 24;

  private final Path file;
  private final List<CaseWindow> windows = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();
  private long values;
  private long filled;
  private long firstFilledLine;

  CaseList(Path file) {
    this.file = file;
  }

  /** The file's lines as single cells, since a case may have more values than a row may cells. */
  DelimitedFile lines() {
    return new DelimitedFile(
        Source.of(file), StandardCharsets.UTF_8, '\u001F', false, LONGEST_LINE);
  }

  /** Adds a case from its cells, {@code [channel][step]}. */
  void add(long line, String label, List<List<String>> cells) {
    String name = ClassNames.canonical(label);
    if (name.isEmpty() || name.equals("?") || Cells.isUndecoded(name)) {
      throw fault(line, Cells.shown(label) + " is no class label; each case needs one, in UTF-8");
    }
    int channels = cells.size();
    if (!windows.isEmpty() && windows.get(0).channels() != channels) {
      throw fault(
          line,
          "this case has %s channels, but the first has %s"
              .formatted(channels, windows.get(0).channels()));
    }
    List<double[]> series = cells.stream().map(channel -> parse(line, channel)).toList();
    int length = series.stream().mapToInt(channel -> channel.length).max().orElse(0);
    if (length == 0 || series.stream().anyMatch(channel -> channel.length == 0)) {
      throw fault(line, "this case has a channel with no values; remove the case");
    }
    values += (long) length * channels;
    if (values > Heap.ONE_INPUT.bytes() / Double.BYTES) {
      throw fault(line, "the cases do not fit in memory; give Java more with -Xmx");
    }
    double[] flat = new double[length * channels];
    for (int channel = 0; channel < channels; channel++) {
      double[] complete = fill(line, series.get(channel), length);
      for (int step = 0; step < length; step++) {
        flat[step * channels + channel] = complete[step];
      }
    }
    windows.add(new CaseWindow(flat, channels));
    labels.add(name);
  }

  Cases finish() {
    if (windows.isEmpty()) {
      throw new InputException(file + ": the file holds no cases");
    }
    String note =
        "%s: missing values, interpolated within their case: %s (first on line %s)"
            .formatted(file.getFileName(), filled, firstFilledLine);
    return new Cases(windows, labels, filled == 0 ? List.of() : List.of(note));
  }

  InputException fault(long line, String problem) {
    return new InputException(file + ", line " + line + ": " + problem);
  }

  /** The values up to the last known one; NaN where one is missing. */
  private double[] parse(long line, List<String> cells) {
    double[] parsed = new double[cells.size()];
    int length = 0;
    for (int step = 0; step < parsed.length; step++) {
      String cell = Cells.at(cells, step);
      // These formats never group thousands, so a comma within a cell is a decimal one.
      parsed[step] = DecimalMark.POINT.parse(cell.replace(',', '.'));
      if (!Double.isNaN(parsed[step])) {
        length = step + 1;
      } else if (!Cells.isMissing(cell)) {
        throw fault(
            line,
            "value %s is %s, which is not a finite number; write NaN or ? for a missing one"
                .formatted(step + 1, Cells.shown(cell)));
      }
    }
    return Arrays.copyOf(parsed, length);
  }

  /** Joins known values with straight lines, and extends the first and the last outwards. */
  private double[] fill(long line, double[] known, int length) {
    double[] series = Arrays.copyOf(known, length);
    long before = filled;
    int previous = -1;
    for (int step = 0; step < known.length; step++) {
      if (Double.isNaN(known[step])) {
        filled++;
        continue;
      }
      for (int gap = previous + 1; gap < step; gap++) {
        double share = (double) (gap - previous) / (step - previous);
        series[gap] =
            previous < 0 ? known[step] : known[previous] * (1 - share) + known[step] * share;
      }
      previous = step;
    }
    Arrays.fill(series, known.length, length, known[previous]);
    filled += length - known.length;
    firstFilledLine = before == 0 ? line : firstFilledLine;
    return series;
  }
}
