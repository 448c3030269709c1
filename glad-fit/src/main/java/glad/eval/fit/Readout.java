package glad.eval.fit;

import glad.api.head.Head;
import glad.api.head.Prediction;
import java.util.List;

/** How one kind of study reads its heads. */
public interface Readout {
  Head.Task task();

  /** Throws if a head's answer breaks its contract. */
  void check(Prediction prediction, int classes);

  Predictions read(List<Prediction> answers);
}
