package glad.eval;

import glad.api.execute.Heap;
import glad.eval.audit.FoldAudit;
import glad.eval.cores.Cores;
import glad.eval.design.TrainingCutoff;
import glad.eval.fit.Contender;
import glad.eval.leaks.Suspects;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.plan.Memory;
import glad.eval.plan.Plan;
import glad.eval.result.Csv;
import glad.eval.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Chooses where to cut a study's history, and audits each of those folds under the first seed. */
final class Audit {
  private static final String FILE = "audit.csv";
  private static final String UNCHECKED =
      "It was made elsewhere; glad lookahead checks the program that made it.";

  private Audit() {}

  static AuditReport run(Plan plan, Path out, RunOptions options) {
    try (RunFolder folder = RunFolder.open(out)) {
      folder.requireFree(List.of(FILE));
      plan.notes().forEach(options.progress()::note);
      folder.remove(List.of(FILE));
      List<Map.Entry<Fold, NavigableSet<Long>>> work = List.copyOf(cuts(plan).entrySet());
      Map<Integer, AuditReport> done = new ConcurrentSkipListMap<>();
      Semaphore room =
          new Semaphore(
              options.threads() == 1 ? 1 : Memory.copiesThatFit(plan, Heap.WHOLE.bytes()));
      options.progress().advance(0, work.size(), 0);
      Cores.using(
          options.threads(),
          () ->
              Cores.forEach(
                  work.size(),
                  task -> {
                    AuditReport report =
                        audit(plan, work.get(task).getKey(), work.get(task).getValue(), room);
                    synchronized (work) {
                      done.put(task, report);
                      options
                          .progress()
                          .advance(done.size(), work.size(), (double) done.size() / work.size());
                    }
                  }));
      AuditReport outside = outside(plan);
      done.put(-1, outside);
      AuditReport report =
          new AuditReport(
              done.values().stream().flatMap(part -> part.checks().stream()).toList(),
              done.values().stream()
                  .flatMap(part -> part.warnings().stream())
                  .distinct()
                  .limit(10)
                  .toList(),
              outside.unchecked());
      folder.write(
          FILE,
          writer -> {
            Csv csv = new Csv(writer, "check,symbol,fold,cut,arm,head,result,component,detail");
            for (AuditReport.Check c : report.checks()) {
              csv.row(
                  c.check(),
                  c.symbol(),
                  c.fold(),
                  c.cut(),
                  c.arm(),
                  c.head(),
                  c.passed() ? "pass" : "fail",
                  c.component(),
                  c.detail());
            }
            for (String input : report.unchecked()) {
              csv.row("outside-input", "", 0, "", "", "", "unchecked", input, UNCHECKED);
            }
          });
      return report;
    }
  }

  private static AuditReport outside(Plan plan) {
    Suspects suspects = new Suspects(plan);
    List<AuditReport.Check> failed = new ArrayList<>();
    List<String> unchecked = new ArrayList<>();
    for (Suspects.Input input : suspects.inputs()) {
      if (input.doubt().isEmpty() || suspects.isTrusted(input)) {
        unchecked.add(input.name());
      } else {
        failed.add(
            new AuditReport.Check("outside-input", "", 0, "", "", "", input.name(), input.doubt()));
      }
    }
    return new AuditReport(failed, List.of(), unchecked);
  }

  /** A check alters a copy of the panel, so it waits for {@code room} in the heap. */
  private static AuditReport audit(Plan plan, Fold fold, NavigableSet<Long> cuts, Semaphore room) {
    List<AuditReport.Check> checks = new ArrayList<>();
    FoldAudit.Findings findings = into(checks, fold);
    for (TrainingCutoff hindsight : plan.cutoffs()) {
      String objection = hindsight.objection(fold).orElse("");
      Contender contender = hindsight.contender();
      findings.add(
          "outcomes-seen",
          hindsight.until().toString(),
          contender,
          objection.isEmpty() ? "" : contender.label(),
          objection);
    }
    FoldAudit audit = holding(room, () -> new FoldAudit(plan, fold, findings));
    Cores.map(
            audit.checks(cuts),
            check ->
                holding(
                    room,
                    () -> {
                      List<AuditReport.Check> own = new ArrayList<>();
                      check.accept(into(own, fold));
                      return own;
                    }))
        .forEach(checks::addAll);
    return new AuditReport(checks, audit.checkSkill());
  }

  private static FoldAudit.Findings into(List<AuditReport.Check> checks, Fold fold) {
    return (check, cut, contender, component, detail) ->
        checks.add(
            new AuditReport.Check(
                check,
                fold.panel().name(),
                fold.number(),
                cut,
                contender.name(),
                contender.head(),
                component,
                detail));
  }

  private static <T> T holding(Semaphore room, Supplier<T> work) {
    room.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      room.release();
    }
  }

  /** Both edges of the first test period, and the first day and middle of the last. */
  private static Map<Fold, NavigableSet<Long>> cuts(Plan plan) {
    Map<Fold, NavigableSet<Long>> cuts = new LinkedHashMap<>();
    for (Panel panel : plan.panels()) {
      List<Fold> folds = new ArrayList<>(plan.folds());
      folds.removeIf(fold -> !fold.panel().equals(panel));
      Fold first = folds.get(0);
      Fold last = folds.get(folds.size() - 1);
      NavigableSet<Long> early = cuts.computeIfAbsent(first, fold -> new TreeSet<>());
      NavigableSet<Long> late = cuts.computeIfAbsent(last, fold -> new TreeSet<>());
      Arrays.stream(panel.dates(first.testStart(), first.testEnd() - 1)).forEach(early::add);
      Arrays.stream(panel.dates(last.testStart(), last.testStart() + last.testSize() / 2))
          .forEach(late::add);
    }
    return cuts;
  }
}
