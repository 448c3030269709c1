package glad.runtime;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.Preset;
import glad.api.Provider;
import glad.api.Setting;
import glad.api.execute.Executor;
import glad.api.execute.Job;
import glad.api.read.Reader;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Components that are their own configuration, so tests can see what was bound. */
public final class Toys {
  static final Catalog CATALOG = Catalog.builtIn();

  private Toys() {}

  enum Pool {
    MAX,
    LAST_STEP
  }

  record Net(
      @Setting(value = "16", min = 1, max = 512, doc = "Channels.") int width,
      @Setting(value = "2", casesValue = "4", search = "{'choice': [1, 2]}", doc = "Blocks.")
          int depth)
      implements Reader {
    Net {
      if (width == 13) {
        throw new ConfigException("width", "is unlucky");
      }
    }
  }

  record File(@Setting(doc = "Its name.") String name) implements Reader {}

  record Schedule(
      @Setting(value = "10", doc = "Steps.") long steps,
      @Setting(value = "true", doc = "Decay.") boolean decay) {}

  record Trainer(
      @Setting(value = "'net'", doc = "The network.") Reader backbone,
      @Setting(
              value = "0.1",
              min = 0,
              search = "{'logUniform': [0.01, 1]}",
              casesSearch = "{'choice': [5]}",
              doc = "Step size.")
          double rate,
      @Setting(value = "['max']", doc = "Pooling.") List<Pool> pools,
      @Setting(value = "[]", doc = "More.") List<Reader> extras,
      @Setting(value = "{'steps': 20}", doc = "Timing.") Schedule schedule,
      @Setting(value = "null", doc = "A cap.") Integer cap)
      implements Executor {
    @Override
    public void execute(Job job, Consumer<byte[]> results) {}
  }

  /** Public, with no arguments, as services are. */
  public abstract static class Same<C extends Record> implements Provider<C, C> {
    private final Kind kind;
    private final Class<C> type;

    Same(Kind kind, Class<C> type) {
      this.kind = kind;
      this.type = type;
    }

    @Override
    public Kind kind() {
      return kind;
    }

    @Override
    public String name() {
      return type.getSimpleName().toLowerCase(Locale.ROOT);
    }

    @Override
    public String description() {
      return "About " + name();
    }

    @Override
    public Class<C> configType() {
      return type;
    }

    @Override
    public C create(C config) {
      return config;
    }
  }

  public static final class NetProvider extends Same<Net> {
    public NetProvider() {
      super(Kind.READER, Net.class);
    }
  }

  public static final class FileProvider extends Same<File> {
    public FileProvider() {
      super(Kind.READER, File.class);
    }
  }

  public static final class TrainerProvider extends Same<Trainer> {
    public TrainerProvider() {
      super(Kind.EXECUTOR, Trainer.class);
    }
  }

  /** A preset of a provider. */
  public static class Recipe implements Preset {
    @Override
    public Kind kind() {
      return Kind.EXECUTOR;
    }

    @Override
    public String name() {
      return "wide";
    }

    @Override
    public String description() {
      return "A preset";
    }

    @Override
    public String json() {
      return "{\"type\": \"trainer\", \"backbone\": {\"type\": \"net\", \"width\": 64, \"depth\": 9}}";
    }
  }

  public static final class RecipeOfRecipe extends Recipe {
    @Override
    public String name() {
      return "wider";
    }

    @Override
    public String json() {
      return "{'type': 'wide', 'backbone': {'width': 128}, 'rate': 3}";
    }
  }
}
