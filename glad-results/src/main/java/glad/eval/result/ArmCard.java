package glad.eval.result;

import glad.api.state.Description.Curve;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one fit of an arm learned: the first seed and head, on one fold. Where each symbol has a
 * model of its own, only the first few have cards. Forecasters and fused arms have facts and curves
 * only.
 *
 * @param symbol empty where symbols are pooled
 * @param facts in display order: training dates, receptive field, parameters and the like
 * @param neighbours test windows beside their nearest training windows
 * @param falseNeighbours test windows beside one close training window that is unlike them
 * @param lags null for cases, and for features that have names
 * @param searched null without neighbours, and before format 3
 */
public record ArmCard(
    String arm,
    String symbol,
    int fold,
    Map<String, String> facts,
    List<Curve> curves,
    @Nullable Projection projection,
    List<Neighbourhood> neighbours,
    List<Neighbourhood> falseNeighbours,
    List<Shapelet> shapelets,
    @Nullable Lags lags,
    @Nullable Searched searched) {

  public ArmCard with(@Nullable Lags measured) {
    return new ArmCard(
        arm,
        symbol,
        fold,
        facts,
        curves,
        projection,
        neighbours,
        falseNeighbours,
        shapelets,
        measured,
        searched);
  }

  /** This card under an arm's name and a fold's number, neither of which a stored cell knows. */
  public ArmCard named(String armName, int foldNumber) {
    return new ArmCard(
        armName,
        symbol,
        foldNumber,
        facts,
        curves,
        projection,
        neighbours,
        falseNeighbours,
        shapelets,
        lags,
        searched);
  }

  /** The samples of the fold's rows in which neighbours and matches were sought. */
  public record Searched(int training, int ofTraining, int test, int ofTest) {}

  /**
   * What the arm looks at.
   *
   * @param barsAgo rising from 0, the window's last bar
   * @param change how far the prediction moves, on average over some test windows, when the
   *     window's widest bar is repeated that many bars ago; in the outcome's unit, or in logits
   */
  public record Lags(int[] barsAgo, double[] change) {}

  /**
   * Test windows on the first two principal axes of standardised training embeddings.
   *
   * @param outcomes each point's class name
   * @param explained the share of variance on each of the two axes
   */
  public record Projection(double[] x, double[] y, List<String> outcomes, double[] explained) {}

  /**
   * One window, to be drawn.
   *
   * @param time its last bar, or a case's number in its file
   * @param outcome of the decision at that bar: a class, or a number in its reader's units
   * @param candles {@code [step][open, high, low, close]}; empty for a case
   * @param line one channel of the values that encoders see: a shapelet's own channel, else the
   *     first for cases, else empty
   */
  public record Sketch(
      String symbol, String time, String outcome, double[][] candles, double[] line) {}

  /**
   * A training window near a test window.
   *
   * @param distance root mean square over the standardised embedding
   */
  public record Neighbour(Sketch window, double distance) {}

  /**
   * A test window and its neighbours, nearest first.
   *
   * @param reason for false neighbours, {@code another outcome} or {@code another shape}
   */
  public record Neighbourhood(Sketch window, List<Neighbour> nearest, String reason) {}

  /**
   * A template, where it came from and its closest matches in test windows. It covers steps {@code
   * start + i * dilation} of a window.
   *
   * @param source null for a template that was not cut from a training window
   */
  public record Shapelet(
      String name,
      String channel,
      double[] values,
      int dilation,
      boolean normalised,
      double quality,
      @Nullable Match source,
      List<Match> matches) {}

  /**
   * A shapelet's place in a window, and its mean squared distance there.
   *
   * @param from with {@code to}, the first and last bar that it covers; null for a case, and in
   *     runs of format 1
   */
  public record Match(
      Sketch window, int start, double distance, @Nullable String from, @Nullable String to) {}
}
