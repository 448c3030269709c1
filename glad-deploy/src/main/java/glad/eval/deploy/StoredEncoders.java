package glad.eval.deploy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.Kind;
import glad.api.series.TimeScale;
import glad.eval.fit.CheckedEncoder;
import glad.eval.model.ModelInfo;
import glad.runtime.Catalog;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The encoders of a model file, without its heads.
 *
 * @param outcomesUntil the last date whose prices a training outcome used
 * @param codeHash of the providers behind the encoders
 */
public record StoredEncoders(
    ModelInfo info, List<CheckedEncoder> encoders, LocalDate outcomesUntil, String codeHash) {

  public static StoredEncoders read(InputFile file, Catalog catalog, ModelKind.Finder kinds) {
    ModelContents model = ModelFile.read(file, catalog, kinds).contents();
    if (!model.joins().isEmpty()) {
      throw new InputException(
          file.name() + " reads joined columns, so its encoders cannot serve another study");
    }
    List<CheckedEncoder> encoders = model.pipeline().encoders();
    if (encoders.isEmpty()) {
      throw new InputException(
          "%s holds the arm \"%s\", which has no encoder to use"
              .formatted(file.name(), model.info().arm()));
    }
    Catalog own = catalog.carrying(Catalog.pack(model.files()));
    return new StoredEncoders(
        model.info(),
        encoders,
        TimeScale.toDateTime(model.history().span().testFrom() - 1).toLocalDate(),
        encoders.stream()
            .map(each -> own.codeHash(Kind.ENCODER, each.config()))
            .collect(Collectors.joining()));
  }
}
