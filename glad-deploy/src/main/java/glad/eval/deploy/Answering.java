package glad.eval.deploy;

import glad.api.InputException;
import glad.api.series.MarketWindow;
import glad.eval.fit.Predictions;
import glad.eval.model.Decision;
import glad.eval.panel.Framing;
import java.util.List;

/** How a model of one kind of study gives its predictions. */
public interface Answering {

  /** Prediction {@code i}, which was made there, as a model gives it. */
  default Decision decision(Decided at, Predictions predictions, int i) {
    throw new InputException("only a study of prices has models");
  }

  /** What the numbers of a decision mean, a sentence for each. */
  default List<String> units() {
    return List.of();
  }

  /**
   * Where a model decides.
   *
   * @param outside why the window is unlike those of training, or empty text
   */
  record Decided(MarketWindow window, boolean inTraining, String outside, Framing framing) {
    public List<String> classes() {
      return framing.classes();
    }

    public String symbol() {
      return window.symbol();
    }

    public String time() {
      return window.scale().format(window.time(0));
    }
  }
}
