package glad.eval.pretrained;

import glad.api.ConfigException;
import glad.api.InputFile;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.eval.deploy.StoredEncoders;
import glad.eval.design.Problems;
import glad.runtime.Borrower;
import glad.runtime.Catalog;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import tools.jackson.databind.JsonNode;

/** Supplies the encoder of a fitted model. */
public final class Pretrained extends NamedProvider<Pretrained.Config>
    implements EncoderProvider<Pretrained.Config>, Borrower {

  /** A study builds its arms many times, and holds each file for as long as it lasts. */
  private final Map<InputFile, StoredEncoders> loaded =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** The settings. */
  public record Config(
      @Setting(doc = "A file from glad fit, or us-stocks for the one that GLAD ships.")
          InputFile model) {}

  public Pretrained() {
    super(
        "pretrained",
        Config.class,
        "The encoder of a fitted model, unchanged; it can be tested only after the dates that it has seen.");
  }

  /** Inside another component, the study could not know which outcomes it has seen. */
  @Override
  public Encoder create(Config config) {
    throw new ConfigException(
        "",
        "pretrained must be an arm or a branch of a fused arm, not a part of another component");
  }

  @Override
  public Encoder create(JsonNode resolved, Catalog catalog) {
    return new PretrainedEncoder(resolved.path("model").asString(), stored(resolved, catalog));
  }

  @Override
  public String codeHash(JsonNode resolved, Catalog catalog) {
    return stored(resolved, catalog).codeHash();
  }

  private StoredEncoders stored(JsonNode resolved, Catalog catalog) {
    return loaded.computeIfAbsent(
        catalog.file(resolved.path("model").asString()),
        file -> StoredEncoders.read(file, catalog, Problems::ofModel));
  }
}
