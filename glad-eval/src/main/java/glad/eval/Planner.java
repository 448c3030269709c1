package glad.eval;

import glad.eval.cores.Cores;
import glad.eval.data.DataFiles;
import glad.eval.data.Dataset;
import glad.eval.data.Room;
import glad.eval.deploy.ModelFitter;
import glad.eval.design.Design;
import glad.eval.design.Hindsight;
import glad.eval.design.Reserve;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.output.OutputSet;
import glad.eval.output.RowList;
import glad.eval.plan.Destination;
import glad.eval.plan.OutsideInputs;
import glad.eval.plan.Plan;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes one use of a study from its text to a plan, a model or its rows. */
final class Planner {
  private final Study study;
  private final Catalog catalog;
  private final RunOptions options;

  /** Settings name files from the study's folder, and each use of a study reads them afresh. */
  Planner(Study study, Catalog providers, RunOptions options) {
    this.study = study;
    this.catalog = providers.within(study.folder());
    this.options = options;
  }

  Design design() {
    return Reserve.requireSealed(Design.of(Json.parse(study.toJson()), study.folder(), catalog));
  }

  /** The study that opens the reserve, with the defaults that it had before that. */
  Design opening() {
    Design sealed = design();
    if (Reserve.of(sealed).isPresent() && !sealed.written().hasNonNull("arms")) {
      sealed = sealed.sizedFor(read(sealed), catalog);
    }
    return Design.of(Reserve.opening(sealed), study.folder(), catalog);
  }

  /** Plans a run that will replace the outputs in this folder. */
  Plan announced(Design design, Path out) {
    Destination.check(design, out);
    OutputSet.announce(out);
    return vetted(design);
  }

  /** The study, which may write to this folder. */
  Design designFor(Path out) {
    Design design = design();
    Destination.check(design, out);
    return design;
  }

  /** The audit reports as a failed check what this refuses. */
  Plan vetted(Design design) {
    Plan plan = plan(design);
    Hindsight.refuse(plan.design().contenders(), plan.folds(), plan.catalog());
    return plan;
  }

  Plan plan(Design design) {
    Dataset data = read(design);
    List<String> notes = new ArrayList<>();
    Design sized = design.sizedFor(data, catalog).trainable(data, catalog, notes::add);
    Dataset whole =
        new OutsideInputs(sized, catalog)
            .read(data)
            .noting(sized.usual().note())
            .noting(String.join(" ", notes));
    return Cores.calling(options.threads(), () -> Plan.of(sized, whole, catalog));
  }

  Model fitted(FitRequest request) {
    Design design = design();
    Dataset data = read(design);
    ModelFitter fitter =
        new ModelFitter(design.sizedFor(data, catalog), data, catalog, request, Glad.version());
    return Cores.calling(options.threads(), () -> fitter.fit(options.progress()::note));
  }

  void rows(Design design, Writer out) {
    Dataset data = read(design);
    Design sized = design.sizedFor(data, catalog);
    RowList.write(
        sized.problem(),
        Plan.folds(sized, data, note -> {}),
        Reserve.of(sized).map(Reserve::firstTime).orElse(Long.MAX_VALUE),
        out);
  }

  private Dataset read(Design design) {
    Dataset data = DataFiles.read(design.data(), catalog, Room.forStudy(options.threads()));
    return Reserve.of(design).map(reserve -> reserve.noted(data)).orElse(data);
  }
}
