package glad.contrastive.encode;

import glad.api.InputException;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.State;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Network;
import java.util.List;

/**
 * The window itself. Candles are standardised inside the network, so that augmentations still see
 * them as candles. Cases are standardised while they are loaded, before float32 could lose their
 * detail.
 *
 * @param fixed whether the backbone takes only its {@code length}
 */
record WindowInput(ChannelScaling scaling, int length, boolean candles, boolean fixed)
    implements Input {
  @Override
  public int channels() {
    return scaling.channels();
  }

  @Override
  public int steps(Window window) {
    return candles ? length : window.length();
  }

  @Override
  public Batch load(List<Window> windows, float[] spare) {
    for (Window window : windows) {
      if (window.channels() != channels()) {
        throw new InputException(
            "the encoder was trained on "
                + channels()
                + " channels, but a window has "
                + window.channels()
                + "; give it data with the same columns");
      }
    }
    return candles
        ? Batch.of(
            windows.stream().map(each -> ((MarketWindow) each).resized(length)).toList(), spare)
        : Batch.of(windows, channels(), this::read, Domain.SEQUENCE);
  }

  private double[] read(Window window) {
    double[] values = scaling.apply(window.values());
    if (!fixed || window.length() == length) {
      return values;
    }
    // A backbone of one length gets a case's latest steps, after zeros if they are too few.
    double[] fitted = new double[length * channels()];
    int count = Math.min(values.length, fitted.length);
    System.arraycopy(values, values.length - count, fitted, fitted.length - count, count);
    return fitted;
  }

  @Override
  public Network before(Network inner) {
    return candles ? scaling.before(inner) : inner;
  }

  @Override
  public List<FittedEncoder> encoders() {
    return List.of();
  }

  @Override
  public void save(State.Builder state) {
    state.put("means", scaling.means()).put("factors", scaling.factors());
  }

  static WindowInput restore(State state, boolean candles, boolean fixed) {
    ChannelScaling scaling = new ChannelScaling(state.doubles("means"), state.doubles("factors"));
    return new WindowInput(scaling, state.integer("length"), candles, fixed);
  }
}
