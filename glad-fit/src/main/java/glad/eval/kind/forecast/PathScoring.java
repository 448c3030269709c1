package glad.eval.kind.forecast;

import glad.eval.kind.Scoring;
import glad.eval.panel.Panel;

/** Judges forecasts of paths, whose cells hold intervals too. */
interface PathScoring extends Scoring {
  @Override
  default String key() {
    return "interval " + interval();
  }

  @Override
  default int pathLength(Panel panel) {
    return PathLabelling.task(panel.market().orElseThrow()).pathLength();
  }
}
