package glad.api.train;

import glad.api.series.MarketWindow;
import glad.api.series.TimeScale;
import glad.api.series.Window;
import glad.tensor.Spectrum;
import glad.tensor.Tensor;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Sequences on their way through training: windows, augmented views of them, or a network's output.
 * Each row's valid steps come first; the padding after them holds arbitrary finite numbers.
 */
public final class Batch {
  /** The numbers in each step of {@link #calendar}. */
  public static final int CALENDAR_FEATURES = 3;

  private final Tensor values;
  private final Domain domain;
  private final Timing timing;
  private final @Nullable Tensor side;

  /** The calendar is computed on demand, since most backbones never ask for it. */
  private record Timing(int steps, int[] lengths, int[] offsets, Supplier<Tensor> calendar) {
    Timing {
      if (Arrays.stream(lengths).anyMatch(length -> length < 1 || length > steps)) {
        throw new IllegalArgumentException(
            "lengths must be from 1 to " + steps + ", got " + Arrays.toString(lengths));
      }
    }
  }

  private Batch(Tensor values, Domain domain, Timing timing) {
    this(values, domain, timing, null);
  }

  private Batch(Tensor values, Domain domain, Timing timing, @Nullable Tensor side) {
    if (values.rank() != 3
        || values.size(0) != timing.lengths.length
        || values.size(1)
            != (domain == Domain.SPECTRUM ? Spectrum.bins(timing.steps) : timing.steps)) {
      throw new IllegalArgumentException(
          values
              + " is no batch of "
              + timing.lengths.length
              + " rows and "
              + timing.steps
              + " steps");
    }
    this.values = values;
    this.domain = domain;
    this.timing = timing;
    this.side = side;
  }

  /** The windows' own values: candles if they are market windows. Scale cases first. */
  public static Batch of(List<? extends Window> windows) {
    return of(windows, new float[0]);
  }

  /**
   * The same, written over a spare array if that has exactly the batch's size. Nothing that shares
   * the array may still be in use.
   */
  public static Batch of(List<? extends Window> windows, float[] spare) {
    List<Window> rows = List.copyOf(windows);
    int steps = rows.get(0).length();
    int channels = rows.get(0).channels();
    if (!(rows.get(0) instanceof MarketWindow)) {
      return of(rows, channels, Window::values, Domain.SEQUENCE);
    }
    int size = rows.size() * steps * channels;
    float[] values = spare.length == size ? spare : new float[size];
    int[] lengths = new int[rows.size()];
    for (int row = 0; row < lengths.length; row++) {
      lengths[row] = rows.get(row).length();
      if (lengths[row] != steps) {
        return of(rows, channels, Window::values, Domain.CANDLES);
      }
      ((MarketWindow) rows.get(row)).copyTo(values, row * steps * channels);
    }
    return of(Tensor.wrap(values, rows.size(), steps, channels), Domain.CANDLES, rows, lengths);
  }

  /**
   * Values derived from each window, with that window's calendar.
   *
   * @param reader gives {@code [steps, channels]} flattened, ending at the window's last step
   */
  public static <W extends Window> Batch of(
      List<W> windows, int channels, Function<? super W, double[]> reader, Domain domain) {
    List<W> rows = List.copyOf(windows);
    double[][] read = rows.stream().map(reader).toArray(double[][]::new);
    int[] lengths = Arrays.stream(read).mapToInt(row -> row.length / channels).toArray();
    int steps = Arrays.stream(lengths).max().orElseThrow();
    float[] values = new float[read.length * steps * channels];
    for (int row = 0; row < read.length; row++) {
      double[] source = read[row];
      int at = row * steps * channels;
      for (int i = 0; i < source.length; i++) {
        values[at + i] = (float) source[i];
      }
    }
    return of(Tensor.wrap(values, read.length, steps, channels), domain, rows, lengths);
  }

  private static Batch of(
      Tensor values, Domain domain, List<? extends Window> rows, int[] lengths) {
    int steps = values.size(1);
    return new Batch(
        values,
        domain,
        new Timing(
            steps, lengths, new int[lengths.length], () -> calendarOf(rows, lengths, steps)));
  }

  /** Undated sequences of one length, [batch, time, channel]. */
  public static Batch of(Tensor values) {
    int[] shape = {values.size(0), values.size(1), CALENDAR_FEATURES};
    return of(values, () -> Tensor.zeros(shape));
  }

  /** Sequences of one length, [batch, time, channel], with their {@link #calendar}. */
  public static Batch of(Tensor values, Tensor calendar) {
    return of(values, () -> calendar);
  }

  private static Batch of(Tensor values, Supplier<Tensor> calendar) {
    int[] lengths = new int[values.size(0)];
    Arrays.fill(lengths, values.size(1));
    return new Batch(
        values,
        Domain.SEQUENCE,
        new Timing(values.size(1), lengths, new int[lengths.length], calendar));
  }

  /** Weekday (from Monday), day of month and day of year, each scaled to [-0.5, 0.5]. */
  public static float[] calendarFeatures(long time) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(time, TimeScale.DAY));
    return new float[] {
      (float) ((date.getDayOfWeek().getValue() - 1) / 6.0 - 0.5),
      (float) ((date.getDayOfMonth() - 1) / 30.0 - 0.5),
      (float) ((date.getDayOfYear() - 1) / 365.0 - 0.5)
    };
  }

  /** [batch, time, channel]; for a spectrum, [batch, bin, real channels then imaginary ones]. */
  public Tensor values() {
    return values;
  }

  public Domain domain() {
    return domain;
  }

  /** The number of rows. */
  public int size() {
    return values.size(0);
  }

  /** The time steps of each row, padding included. */
  public int steps() {
    return timing.steps;
  }

  public int channels() {
    return domain == Domain.SPECTRUM ? values.size(2) / 2 : values.size(2);
  }

  /** Each row's valid steps. */
  public int[] lengths() {
    return timing.lengths.clone();
  }

  /** The valid steps of the shortest row. */
  public int shortest() {
    return Arrays.stream(timing.lengths).min().orElseThrow();
  }

  /** Where each row now starts in its original window; crops add to it. */
  public int[] offsets() {
    return timing.offsets.clone();
  }

  /** The {@link #calendarFeatures} of each step, [batch, time, 3]; zeros where undated. */
  public Tensor calendar() {
    return timing.calendar.get();
  }

  /** The side inputs: other encoders' standardised values, [batch, width]. The width may be 0. */
  public Tensor side() {
    return side == null ? Tensor.zeros(size(), 0) : side;
  }

  /** The same rows with these {@link #side} inputs, which every view of them keeps. */
  public Batch beside(Tensor inputs) {
    return new Batch(values, domain, timing, inputs);
  }

  /** The values with zeros as padding, for layers that read later steps. */
  public Tensor zeroPadded() {
    if (shortest() == steps()) {
      return values;
    }
    float[] valid = new float[size() * steps()];
    for (int row = 0; row < size(); row++) {
      Arrays.fill(valid, row * steps(), row * steps() + timing.lengths[row], 1);
    }
    return values.mul(Tensor.wrap(valid, size(), steps(), 1));
  }

  /** Other values for the same rows and steps. */
  public Batch with(Tensor replaced, Domain newDomain) {
    return new Batch(replaced, newDomain, timing, side);
  }

  /** The same rows as a spectrum with these bins. */
  public Batch with(Spectrum bins) {
    return with(Tensor.concat(2, bins.real(), bins.imaginary()), Domain.SPECTRUM);
  }

  /** The bins of a spectrum, or the transform of the zero-padded values of any other batch. */
  public Spectrum spectrum() {
    return domain == Domain.SPECTRUM
        ? new Spectrum(
            values.slice(2, 0, channels()), values.slice(2, channels(), 2 * channels()), steps())
        : Spectrum.of(zeroPadded());
  }

  /** This batch in the spectrum domain. */
  public Batch overFrequency() {
    return domain == Domain.SPECTRUM ? this : with(spectrum());
  }

  /** This batch with time as its second axis: the inverse transform of a spectrum. */
  public Batch overTime() {
    return domain == Domain.SPECTRUM ? with(spectrum().inverse(), Domain.SEQUENCE) : this;
  }

  /** {@code length} valid steps from each row's own start. */
  public Batch crop(int[] starts, int length) {
    return crop(starts, repeated(length));
  }

  /** Each row's own number of valid steps from its own start. */
  public Batch crop(int[] starts, int[] lengths) {
    int[] firsts = starts.clone();
    int[] kept = lengths.clone();
    int[] offsets = offsets();
    for (int row = 0; row < size(); row++) {
      if (firsts[row] + kept[row] > timing.lengths[row]) {
        throw new IllegalArgumentException("the crop of row " + row + " reaches into its padding");
      }
      offsets[row] += firsts[row];
    }
    int longest = Arrays.stream(kept).max().orElseThrow();
    Batch source = overTime();
    return new Batch(
        cut(source.values, firsts, longest),
        source.domain,
        new Timing(longest, kept, offsets, () -> cut(calendar(), firsts, longest)),
        side);
  }

  /** {@code length} valid steps of each row, from a start of its own that is drawn uniformly. */
  public Batch randomCrop(int length, RandomGenerator random) {
    return randomCrop(repeated(length), random);
  }

  /** Each row's own number of valid steps, from a start that is drawn uniformly. */
  public Batch randomCrop(int[] lengths, RandomGenerator random) {
    int[] starts = new int[size()];
    Arrays.setAll(starts, row -> random.nextInt(timing.lengths[row] - lengths[row] + 1));
    return crop(starts, lengths);
  }

  /** A network's output for this batch, each of whose steps stands for {@code stride} of these. */
  public Batch encoded(Tensor output, int stride) {
    int steps = output.size(1);
    if (stride == 1) {
      return with(output, Domain.SEQUENCE);
    }
    int[] lengths =
        Arrays.stream(timing.lengths)
            .map(n -> Math.min(steps, (n + stride - 1) / stride))
            .toArray();
    int[] offsets = Arrays.stream(timing.offsets).map(offset -> offset / stride).toArray();
    return new Batch(
        output,
        Domain.SEQUENCE,
        new Timing(steps, lengths, offsets, () -> Tensor.zeros(size(), steps, CALENDAR_FEATURES)),
        side);
  }

  private int[] repeated(int length) {
    int[] lengths = new int[size()];
    Arrays.fill(lengths, length);
    return lengths;
  }

  /** A crop that may run past the last step, into zeros. */
  private static Tensor cut(Tensor x, int[] firsts, int length) {
    int missing = Arrays.stream(firsts).max().orElseThrow() + length - x.size(1);
    return (missing > 0 ? Tensor.concat(1, x, Tensor.zeros(x.size(0), missing, x.size(2))) : x)
        .crop(firsts, length);
  }

  private static Tensor calendarOf(List<? extends Window> windows, int[] lengths, int steps) {
    float[] features = new float[windows.size() * steps * CALENDAR_FEATURES];
    for (int row = 0; row < lengths.length; row++) {
      if (windows.get(row) instanceof MarketWindow window) {
        for (int ago = 0; ago < Math.min(lengths[row], window.length()); ago++) {
          int at = (row * steps + lengths[row] - 1 - ago) * CALENDAR_FEATURES;
          System.arraycopy(calendarFeatures(window.time(ago)), 0, features, at, CALENDAR_FEATURES);
        }
      }
    }
    return Tensor.wrap(features, windows.size(), steps, CALENDAR_FEATURES);
  }
}
