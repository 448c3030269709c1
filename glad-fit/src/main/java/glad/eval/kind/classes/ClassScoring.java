package glad.eval.kind.classes;

import glad.eval.fit.Concat;
import glad.eval.fit.Learner;
import glad.eval.fit.Link;
import glad.eval.fit.Residual;
import glad.eval.fit.Sample;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.kind.Scoring;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges probabilities of classes by their log loss. */
public record ClassScoring(Optional<Link> link) implements Scoring {
  public static final ClassScoring OF_WINDOWS = new ClassScoring(Optional.of(new Logits()));
  public static final ClassScoring OF_CASES = new ClassScoring(Optional.empty());

  public Learners learners() {
    ClassReadout readout = link.isPresent() ? ClassReadout.BY_PROBABILITY : ClassReadout.BY_MARGIN;
    Learner concat = new Concat(readout);
    return new Learners(
        "base-rate",
        new BaseRate(),
        concat,
        Stream.concat(
                link.stream().<Learner>map(logits -> new Residual(readout, logits, 1)),
                Stream.of(new Stack(readout), concat))
            .toList(),
        link.map(logits -> new ClassFormat()));
  }

  @Override
  public double loss(Sample sample) {
    return new ClassScores(sample).loss();
  }

  @Override
  public List<Score> scores(Sample sample) {
    return new ClassScores(sample).all();
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    return new ClassScores(sample).unitFree();
  }

  @Override
  public Score skill(Sample sample) {
    return new ClassScores(sample).auc();
  }
}
