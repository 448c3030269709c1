package glad.encoders.rocket;

import static glad.encoders.rocket.Convolutions.KERNELS;
import static glad.tensor.kernel.Kernels.LANES;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.encoders.series.Draws;
import glad.encoders.series.Quantiles;
import glad.tensor.kernel.SeriesKernels;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A fitted MiniRocket. A pair is one kernel at one dilation; pairs run by dilation, then kernel.
 *
 * @param channels for each pair, the channels that it sums
 * @param biases for each pair, one per feature
 */
record FittedRocket(ChannelScale scale, Dilations dilations, int[][] channels, float[][] biases)
    implements FittedEncoder {
  private static final int MOST_CHANNELS = 9;

  /** Its multiples, modulo 1, fill the interval evenly. */
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  static FittedRocket fit(TrainingSet training, int featuresPerKernel, RandomGenerator random) {
    ChannelScale scale = ChannelScale.of(training);
    Dilations dilations = Dilations.of(Draws.medianLength(training), featuresPerKernel);
    int[][] channels = new int[dilations.sizes().length * KERNELS][];
    float[][] biases = new float[channels.length][];
    int feature = 0;
    for (int pair = 0; pair < channels.length; pair++) {
      int summed = Draws.logUniform(Math.min(scale.channels(), MOST_CHANNELS) + 1, random);
      channels[pair] = Draws.sample(scale.channels(), summed, random);
      int dilation = dilations.sizes()[pair / KERNELS];
      Window window = training.windows().get(random.nextInt(training.size()));
      float[] output =
          new Convolutions(Block.single(window), scale, dilation)
              .apply(pair % KERNELS, dilation, channels[pair], false);
      float[] sorted = Quantiles.sorted(output, output.length);
      biases[pair] = new float[dilations.features()[pair / KERNELS]];
      for (int b = 0; b < biases[pair].length; b++) {
        biases[pair][b] = Quantiles.of(sorted, (++feature * GOLDEN_RATIO) % 1);
      }
    }
    return new FittedRocket(scale, dilations, channels, biases);
  }

  static FittedRocket restore(State state) {
    Dilations dilations = new Dilations(state.ints("dilations"), state.ints("features"));
    int[] summed = state.ints("channelCounts");
    int[] allChannels = state.ints("channels");
    float[] allBiases = state.floats("biases");
    int[][] channels = new int[summed.length][];
    float[][] biases = new float[summed.length][];
    int channel = 0;
    int feature = 0;
    for (int pair = 0; pair < summed.length; pair++) {
      int features = dilations.features()[pair / KERNELS];
      channels[pair] = Arrays.copyOfRange(allChannels, channel, channel + summed[pair]);
      biases[pair] = Arrays.copyOfRange(allBiases, feature, feature + features);
      channel += summed[pair];
      feature += features;
    }
    return new FittedRocket(
        ChannelScale.restore(state.child("scale")), dilations, channels, biases);
  }

  @Override
  public State state() {
    float[] allBiases = new float[width()];
    int feature = 0;
    for (float[] some : biases) {
      System.arraycopy(some, 0, allBiases, feature, some.length);
      feature += some.length;
    }
    return State.builder()
        .put("scale", scale.state())
        .put("dilations", dilations.sizes())
        .put("features", dilations.features())
        .put("channelCounts", Arrays.stream(channels).mapToInt(some -> some.length).toArray())
        .put("channels", Arrays.stream(channels).flatMapToInt(Arrays::stream).toArray())
        .put("biases", allBiases)
        .build();
  }

  @Override
  public Description describe() {
    return new Description(
        Map.of("dilations", Arrays.toString(dilations.sizes())), List.of(), List.of(), List.of());
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    return Block.encode(windows, scale.channels(), width(), this::writeFeatures);
  }

  private int width() {
    return KERNELS * Arrays.stream(dilations.features()).sum();
  }

  private void writeFeatures(Block block, float[] features) {
    SeriesKernels kernels = block.kernels();
    Convolutions convolutions = new Convolutions(block, scale, dilations.largest());
    int at = 0;
    for (int pair = 0; pair < biases.length; pair++) {
      int dilation = dilations.sizes()[pair / KERNELS];

      // Every other pair skips the outputs that read padding, if the window leaves it any others.
      int innerSteps = block.length() - 2 * Convolutions.REACH * dilation;
      boolean inner = (pair / KERNELS + pair % KERNELS) % 2 == 1 && innerSteps > 0;
      float[] output = convolutions.apply(pair % KERNELS, dilation, channels[pair], inner);
      kernels.sharesAbove(
          output, 0, (inner ? innerSteps : block.length()) * LANES, biases[pair], features, at);
      at += biases[pair].length * LANES;
    }
  }
}
