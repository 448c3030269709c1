package glad.report.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A line chart, laid out for an SVG of 640 by 300. */
public record Plot(
    String title,
    String caption,
    List<Mark> marks,
    List<Tick> columns,
    List<Tick> rows,
    List<Key> keys) {
  private static final double LEFT = 56;
  private static final double RIGHT = 610;
  private static final double TOP = 10;
  private static final double BOTTOM = 274;
  private static final int TICKS = 6;

  /**
   * A line or a band, through points written as SVG has them.
   *
   * @param style its CSS class
   * @param label what hovering over it shows
   */
  public record Mark(String style, String label, String points) {}

  /** A label, so far along its axis. */
  public record Tick(long at, String label) {}

  /** An entry of the legend. */
  public record Key(String style, String label) {}

  /** Collects curves that start at step 0, and have NaN where they have no value. */
  static final class Builder {
    private record Curve(String style, String label, double[] values, double[] back) {}

    private final List<Curve> curves = new ArrayList<>();
    private final List<Key> keys = new ArrayList<>();
    private double least;
    private double most;
    private int last;

    Builder line(String style, String label, double[] values) {
      return band(style, label, values, new double[0]);
    }

    Builder band(String style, String label, double[] low, double[] high) {
      curves.add(new Curve(style, label, low, high));
      return this;
    }

    Builder key(String style, String label) {
      keys.add(new Key(style, label));
      return this;
    }

    /** The height always includes 0. The two functions name a step and a value. */
    Plot build(
        String title, String caption, IntFunction<String> step, DoubleFunction<String> value) {
      for (Curve curve : curves) {
        last = Math.max(last, curve.values().length - 1);
        for (double each :
            DoubleStream.concat(Arrays.stream(curve.values()), Arrays.stream(curve.back()))
                .filter(Double::isFinite)
                .toArray()) {
          least = Math.min(least, each);
          most = Math.max(most, each);
        }
      }
      double unit = roundStep(most > least ? (most - least) / TICKS : 1);
      long lowest = (long) Math.floor(least / unit);
      long highest = Math.max(lowest + 1, (long) Math.ceil(most / unit));
      least = lowest * unit;
      most = highest * unit;
      int stride = last / (TICKS + 1) + 1;
      return new Plot(
          title,
          caption,
          curves.stream()
              .map(curve -> new Mark(curve.style(), curve.label(), points(curve)))
              .toList(),
          IntStream.iterate(0, i -> i <= last, i -> i + stride)
              .mapToObj(i -> new Tick(Math.round(x(i)), step.apply(i)))
              .toList(),
          LongStream.rangeClosed(lowest, highest)
              .mapToObj(i -> new Tick(Math.round(y(i * unit)), value.apply(i * unit)))
              .toList(),
          List.copyOf(keys));
    }

    private static double roundStep(double rough) {
      double power = Math.pow(10, Math.floor(Math.log10(rough)));
      return DoubleStream.of(1, 2, 5, 10)
          .map(digit -> digit * power)
          .filter(each -> each >= rough)
          .findFirst()
          .orElse(10 * power);
    }

    private String points(Curve curve) {
      List<String> points = new ArrayList<>(points(curve.values()));
      points(curve.back()).forEach(point -> points.add(0, point));
      // A lone point shows only as a line to itself.
      return String.join(" ", points.size() == 1 ? Collections.nCopies(2, points.get(0)) : points);
    }

    private List<String> points(double[] values) {
      return IntStream.range(0, values.length)
          .filter(i -> Double.isFinite(values[i]))
          .mapToObj(i -> String.format(Locale.ROOT, "%.1f,%.1f", x(i), y(values[i])))
          .toList();
    }

    private double x(int step) {
      return last == 0 ? (LEFT + RIGHT) / 2 : LEFT + (RIGHT - LEFT) * step / last;
    }

    private double y(double value) {
      return BOTTOM - (BOTTOM - TOP) * (value - least) / (most - least);
    }
  }

  /** A value of an axis, without the digits that only rounding made. */
  static String plain(double value) {
    return new BigDecimal(value).round(new MathContext(4)).stripTrailingZeros().toPlainString();
  }

  static String percent(double share) {
    return plain(100 * share) + "%";
  }
}
