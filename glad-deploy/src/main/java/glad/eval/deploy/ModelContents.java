package glad.eval.deploy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.Pipeline;
import glad.eval.model.ModelInfo;
import glad.eval.watch.HeldOut;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What a model file holds: a pipeline, with all that it needs away from its study.
 *
 * @param noSkill null before format 3
 * @param history the training bars, if they were kept, and their period
 * @param firstForecast the earliest decision that lies outside the training period
 * @param files those that its components name
 */
record ModelContents(
    ModelInfo info,
    ModelKind kind,
    JsonNode target,
    Fit fit,
    @Nullable Fit noSkill,
    HeldOut heldOut,
    Compatibility compatibility,
    TrainingPeers peers,
    Reading reading,
    List<StoredJoin> joins,
    Precedents.Source history,
    long firstForecast,
    List<InputFile> files) {

  Pipeline pipeline() {
    return fit.pipeline();
  }

  /** Refuses an arm that has none. */
  List<CheckedEncoder> encoders() {
    if (pipeline().encoders().isEmpty()) {
      throw new InputException(
          "arm \"" + info.arm() + "\" has no encoder, so it gives no embeddings or neighbours");
    }
    return pipeline().encoders();
  }
}
