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
import glad.forecast.scale.Scaler;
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

  /** Epochs on all rows, after the tail has judged: it holds the latest of them. */
  private static final int FINAL_EPOCHS = 2;

  /** The most rows that score an epoch, or that give the branches' means. */
  private static final int MOST_SCORED = 4096;

  @Override
  public boolean forecastsSeries() {
    return true;
  }

  @Override
  public void check(ForecastTask task) {
    Scaling.check(task);
    new Blueprint(config, task).check();
  }

  @Override
  public Footprint footprint(ForecastTask task, TrainingSet sample) {
    Form form = form(task, config.scaling().fit(task, sample));
    return new Trainer(form, sample, new SplittableRandom(0)).footprint();
  }

  @Override
  public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
    check(task);
    Form form = form(task, config.scaling().fit(task, training));
    Outcomes.Split split = training.outcomes().holdOut(TAIL_SHARE);
    if (split.fit().length == 0) {
      throw new InputException(
          "none of the "
              + training.size()
              + " training rows is known before their last 15%, which stop the training;"
              + " give more bars or shorten the horizon");
    }
    Trainer trainer = new Trainer(form, training.select(split.fit()), random);
    Tail tail =
        new Tail(form, new ScaledRows(form.scaler(), training.select(spread(split.held()))));

    Parameters untrained = trainer.snapshot();
    double[] untrainedErrors = tail.errors(untrained);
    Parameters best = untrained;
    double[] bestErrors = untrainedErrors;
    EpochLosses history = new EpochLosses(Moments.of(untrainedErrors).mean());
    while (history.epochs() < config.epochs()
        && history.epochs() - history.chosen() < config.patience()) {
      Trainer.Epoch epoch = trainer.epochs(1);
      double[] errors = tail.errors(epoch.weights());
      double error = Moments.of(errors).mean();
      Trainer.requireFinite(error, "the error on the held-out tail", epoch.steps());
      if (history.add(epoch, error)) {
        best = epoch.weights();
        bestErrors = errors;
      }
    }
    if (tail.showsGain(untrainedErrors, bestErrors)) {
      int more = Math.min(FINAL_EPOCHS, history.chosen());
      best = new Trainer(form, training, random).from(best).epochs(more).weights();
    } else {
      best = untrained;
      history.chooseUntrained();
    }
    Attribution attribution =
        history.chosen() == 0 || !config.branches()
            ? Attribution.NONE
            : form.attribution(
                new Predictor(form, best),
                ScaledRows.market(training.select(spread(split.fit())).windows()));
    return new FittedGlad(form, best, attribution, history.describe(form, best.count()));
  }

  @Override
  public FittedForecaster restore(ForecastTask task, State state) {
    return FittedGlad.restore(
        form(task, config.scaling().restore(task, state.child("scaler"))), state);
  }

  private Form form(ForecastTask task, Scaler scaler) {
    return Form.of(new Blueprint(config, task), scaler);
  }

  /** At most {@link #MOST_SCORED} of the rows, evenly spaced. */
  private static int[] spread(int[] rows) {
    return IntStream.of(BatchOrder.spread(rows.length, MOST_SCORED)).map(i -> rows[i]).toArray();
  }
}
