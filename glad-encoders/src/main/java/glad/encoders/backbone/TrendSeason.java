package glad.encoders.backbone;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Backbone;
import glad.api.train.BackboneProvider;
import glad.api.train.CausalExperts;
import glad.api.train.FourierLayer;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.List;

/** CoST's encoder: any backbone, then a trend branch and a seasonal branch side by side. */
public final class TrendSeason extends NamedProvider<TrendSeason.Config>
    implements BackboneProvider<TrendSeason.Config> {
  private static final String NAME = "trend-season";

  /** The settings, which are the backbone too. */
  public record Config(
      @Setting(
              value =
                  "{'type': 'dilated-cnn', 'blocks': 6, 'width': 32, 'outputWidth': 64, 'mask': 0, 'dropout': 0}",
              doc = "The backbone that feeds both branches.")
          Backbone trunk,
      @Setting(value = "32", min = 1, max = 512, doc = "Channels in each branch.") int branchWidth,
      @Setting(value = "0.1", min = 0, max = 0.95, doc = "Dropout rate of the seasonal branch.")
          double dropout)
      implements Backbone {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Geometry geometry(int length) {
      int stride;
      try {
        stride = trunk.geometry(length).stride();
      } catch (ConfigException e) {
        throw e.under("trunk");
      }
      return new Geometry(
          2 * branchWidth, stride, Geometry.WHOLE_WINDOW, false, true, List.of("trend", "season"));
    }

    @Override
    public Network build(Parameters scope, int channels, int length) {
      Geometry shared = trunk.geometry(length);
      int steps = shared.steps(length);
      Network features = trunk.build(scope.scope("trunk"), channels, length);
      var trend = new CausalExperts(scope.scope("trend"), shared.width(), branchWidth, steps);
      var season = new FourierLayer(scope.scope("season"), shared.width(), branchWidth, steps);
      return (batch, pass) -> {
        Tensor x = features.apply(batch, pass);
        return Tensor.concat(2, trend.apply(x), season.apply(x).dropout(dropout, pass));
      };
    }
  }

  public TrendSeason() {
    super(NAME, Config.class, "CoST's trend and seasonal branches on top of another backbone.");
  }

  @Override
  public Backbone create(Config config) {
    return config;
  }
}
