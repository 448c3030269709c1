package glad.forecast.model;

import glad.api.InputException;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.state.Footprint;
import glad.api.state.State;
import glad.api.train.BatchOrder;
import glad.forecast.scale.Scaling;
import glad.tensor.Parameters;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Trains the model, and keeps the epoch that does best on a purged tail of the training rows, if it
 * beats the untrained network there by more than noise.
 */
record GladForecaster(GladProvider.Config config) implements Forecaster {
  private static final double TAIL_SHARE = 0.15;

  /** The most rows that score an epoch, or that give the branches' means. */
  private static final int MOST_SCORED = 4096;

  @Override
  public void check(ForecastTask task) {
    Scaling.check(task);
    new Blueprint(config, task).check();
  }

  @Override
  public Footprint footprint(ForecastTask task, TrainingSet sample) {
    WindowTensors loader =
        new WindowTensors(new Blueprint(config, task), scaling().fit(task, sample));
    return new Trainer(loader, sample, new SplittableRandom(0)).footprint();
  }

  @Override
  public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
    check(task);
    WindowTensors loader =
        new WindowTensors(new Blueprint(config, task), scaling().fit(task, training));
    Outcomes.Split split = training.outcomes().holdOut(TAIL_SHARE);
    if (split.fit().length == 0) {
      throw new InputException(
          "none of the "
              + training.size()
              + " training rows is known before their last 15%, which stop the training;"
              + " give more bars or shorten the horizon");
    }
    Trainer trainer = new Trainer(loader, training.select(split.fit()), random);
    Tail tail = new Tail(loader, training.select(spread(split.held())));

    Parameters untrained = trainer.snapshot();
    double[] untrainedErrors = tail.errors(untrained);
    Parameters best = untrained;
    double[] bestErrors = untrainedErrors;
    EpochLosses history = new EpochLosses(Moments.of(untrainedErrors).mean());
    while (history.epochs() < config.epochs()
        && history.epochs() - history.chosen() < config.patience()) {
      Trainer.Epoch epoch = trainer.epoch();
      double[] errors = tail.errors(epoch.weights());
      double error = Moments.of(errors).mean();
      Trainer.requireFinite(error, "the error on the held-out tail", epoch.steps());
      if (history.add(epoch, error)) {
        best = epoch.weights();
        bestErrors = errors;
      }
    }
    if (!tail.showsGain(untrainedErrors, bestErrors)) {
      best = untrained;
      history.chooseUntrained();
    }
    float[][] means =
        new Predictor(loader, best).meanMemory(training.select(spread(split.fit())).windows());
    return new FittedGlad(loader, best, means, history.describe(loader, best.count()));
  }

  @Override
  public FittedForecaster restore(ForecastTask task, State state) {
    WindowTensors loader =
        new WindowTensors(
            new Blueprint(config, task), scaling().restore(task, state.child("scaler")));
    return FittedGlad.restore(loader, state);
  }

  private Scaling scaling() {
    return new Scaling(config.inputs(), config.levels());
  }

  /** At most {@link #MOST_SCORED} of the rows, evenly spaced. */
  private static int[] spread(int[] rows) {
    return IntStream.of(BatchOrder.spread(rows.length, MOST_SCORED)).map(i -> rows[i]).toArray();
  }
}
