package glad.encoders.history;

import glad.api.series.MarketWindow;
import glad.api.series.Weekdays;
import glad.tensor.kernel.Elementary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The values of {@code lags}, for one thread. "The week at q" is the coming five weekdays as they
 * were q weekdays ago. Activity is the sum of a step's four sizes, with the return's at half
 * weight. All but the means are measured from the last quarter's mean.
 */
final class LagFeatures {
  static final int STEPS = 780;

  private static final int WIDTH = Weekdays.CHANNELS.size();
  private static final int WEEK = 5;
  private static final int QUARTER = 65;
  private static final int[] MEAN_SPANS = {1, 5, 21, QUARTER, 260};
  private static final int[] QUARTERS = {65, 130, 195, 260, 520};
  private static final int[] SECOND_YEAR = {325, 390, 455};
  private static final int[] WEEKS = {60, 65, 70, 125, 130, 135, 195, 255, 260, 265, 520, 780};
  private static final int[] RECENT_SPANS = {5, 20, 45, 65};

  /** The activity of a spike, which about one weekday in fifty reaches. */
  private static final float SPIKE = 6;

  private static final int OLDEST_SPIKE = 2 * QUARTER;

  static final List<String> NAMES = names();

  private final boolean lessMarket;
  private final float[] steps = new float[STEPS * WIDTH];

  LagFeatures(boolean lessMarket) {
    this.lessMarket = lessMarket;
  }

  private static List<String> names() {
    List<String> names = new ArrayList<>();
    for (String channel : Weekdays.CHANNELS.subList(0, Weekdays.SIZES)) {
      String stem = channel.replace('-', '_');
      Arrays.stream(MEAN_SPANS).forEach(span -> names.add(stem + "_mean_" + span));
      for (int lag : QUARTERS) {
        names.addAll(List.of(stem + "_largest_at_" + lag, stem + "_mean_at_" + lag));
      }
      names.add(stem + "_largest_in_second_year");
    }
    Arrays.stream(WEEKS).forEach(lag -> names.add("activity_at_" + lag));
    Arrays.stream(QUARTERS).forEach(lag -> names.add("prominence_at_" + lag));
    Arrays.stream(RECENT_SPANS).forEach(span -> names.add("largest_activity_" + span));
    names.addAll(List.of("activity_at_10", "spike_age", "spike_due"));
    return List.copyOf(names);
  }

  float[] of(MarketWindow window) {
    window.copyWeekdays(STEPS, lessMarket, steps, 0);
    float[] row = new float[NAMES.size()];
    int at = 0;
    float usual = 0;
    for (int channel = 0; channel < Weekdays.SIZES; channel++) {
      float level = writeMeans(channel, row, at);
      at = writeWeeks(channel, level, row, at + MEAN_SPANS.length);
      usual += channel == 1 ? level / 2 : level;
    }
    writeActivity(usual, row, at);
    return row;
  }

  /** Returns the last quarter's mean. */
  private float writeMeans(int channel, float[] row, int at) {
    float sum = 0;
    float level = 0;
    int ago = 0;
    for (int span : MEAN_SPANS) {
      for (; ago < span; ago++) {
        sum += value(channel, ago);
      }
      level = span == QUARTER ? sum / span : level;
      row[at++] = sum / span;
    }
    return level;
  }

  private int writeWeeks(int channel, float level, float[] row, int at) {
    for (int lag : QUARTERS) {
      float sum = 0;
      for (int ago = lag - WEEK; ago < lag; ago++) {
        sum += value(channel, ago);
      }
      row[at++] = largestInWeek(channel, lag) - level;
      row[at++] = sum / WEEK - level;
    }
    float sum = 0;
    for (int lag : SECOND_YEAR) {
      sum += largestInWeek(channel, lag);
    }
    row[at] = sum / SECOND_YEAR.length - level;
    return at + 1;
  }

  private void writeActivity(float usual, float[] row, int at) {
    for (int lag : WEEKS) {
      row[at++] = largestActivity(lag - WEEK, WEEK) - usual;
    }
    for (int lag : QUARTERS) {
      float around = largestActivity(lag - (QUARTER + WEEK) / 2, QUARTER);
      row[at++] = Elementary.exp(largestActivity(lag - WEEK, WEEK) - around);
    }
    for (int span : RECENT_SPANS) {
      row[at++] = largestActivity(0, span) - usual;
    }
    row[at++] = largestActivity(WEEK, WEEK) - usual;
    int age = 0;
    while (age < OLDEST_SPIKE && activity(age) - usual < SPIKE) {
      age++;
    }
    row[at++] = age;
    row[at] = age >= 58 && age <= QUARTER ? 1 : 0;
  }

  private float largestInWeek(int channel, int lag) {
    float largest = Float.NEGATIVE_INFINITY;
    for (int ago = lag - WEEK; ago < lag; ago++) {
      largest = Math.max(largest, value(channel, ago));
    }
    return largest;
  }

  private float largestActivity(int latest, int count) {
    float largest = Float.NEGATIVE_INFINITY;
    for (int ago = latest; ago < latest + count; ago++) {
      largest = Math.max(largest, activity(ago));
    }
    return largest;
  }

  private float activity(int ago) {
    return value(0, ago) + value(1, ago) / 2 + value(2, ago) + value(3, ago);
  }

  private float value(int channel, int ago) {
    return steps[(STEPS - 1 - ago) * WIDTH + channel];
  }
}
