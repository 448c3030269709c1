package glad.report.ci;

import static java.util.stream.Collectors.joining;

import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import glad.report.content.QualityTables;
import glad.report.content.RunTables;
import glad.report.content.VerdictWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code summary.md}: the run, short enough for a comment on a pull request. */
public final class MarkdownSummary {
  /**
   * GitHub refuses a comment of more than 65,536 characters; a workflow may add a few of its own.
   */
  private static final int MOST_BYTES = 60_000;

  private static final int MOST_WARNINGS = 20;

  private MarkdownSummary() {}

  public static String of(RunResults results) {
    RunTables tables = new RunTables(results);
    List<String> answers =
        results.answers().stream()
            .map(a -> "- **" + Markdown.text(a.arm()) + "**: " + Markdown.text(a.sentence()))
            .toList();
    List<String> warnings = results.warnings().stream().map(Markdown::item).toList();
    List<Section> sections =
        Stream.of(
                Section.of("", answers, Section.MOST_LINES),
                Section.of("## Warnings\n\n", warnings, MOST_WARNINGS),
                Section.of("Gates", tables.gates()),
                Section.of("Failed cells", tables.failures()),
                Section.of("What each arm adds", tables.increments()),
                Section.of("Matrix", tables.matrix(RunTables.overall(results))),
                Section.of("Accuracy by set", tables.accuracyBySet()),
                Section.of("Verdicts", tables.verdicts(mostTellingFirst(results.verdicts()))),
                Section.of("Data quality", new QualityTables(results.dataQuality()).counts()))
            .filter(section -> section.total() > 0)
            .toList();
    String opening = opening(results);
    int share = share(sections, MOST_BYTES - Section.size(opening) - sections.size());
    return opening + sections.stream().map(s -> "\n" + s.within(share)).collect(joining());
  }

  private static String opening(RunResults results) {
    List<String> blocks = new ArrayList<>();
    blocks.add("# " + Markdown.text(results.overview().name()));
    results.briefing().opening().forEach(line -> blocks.add(Markdown.text(line)));
    blocks.add(Markdown.text(VerdictWords.question(results)));
    Optional<VerdictWords.Headline> answer = VerdictWords.answer(results);
    answer.ifPresent(one -> blocks.add("**" + Markdown.text(one.text()) + "**"));
    blocks.add(Markdown.text(String.join(" · ", VerdictWords.scale(results.overview()))));
    if (!results.passed()) {
      blocks.add("**This run did not pass: " + VerdictWords.trouble(results) + ".**");
    }
    if (!VerdictWords.remark(results).isEmpty()) {
      blocks.add(Markdown.text(VerdictWords.remark(results)));
    }
    if (answer.isEmpty()) {
      VerdictWords.headlines(results)
          .forEach(
              each -> blocks.add(Markdown.text(each.against()) + ": **" + each.text() + ".**"));
    }
    return String.join("\n\n", blocks) + "\n";
  }

  /**
   * The most bytes that one section may take: small ones stay whole, and the others share the rest.
   */
  private static int share(List<Section> sections, int room) {
    int[] sizes =
        sections.stream().mapToInt(s -> Section.size(s.within(MOST_BYTES))).sorted().toArray();
    int left = room;
    for (int i = 0; i < sizes.length; i++) {
      int equal = left / (sizes.length - i);
      if (sizes[i] > equal) {
        return equal;
      }
      left -= sizes[i];
    }
    return MOST_BYTES;
  }

  /** Where the table must be cut, it keeps the overall verdicts, then benefits and harms. */
  private static List<Verdict> mostTellingFirst(List<Verdict> verdicts) {
    return verdicts.size() <= Section.MOST_LINES
        ? verdicts
        : verdicts.stream()
            .sorted(
                Comparator.comparing((Verdict verdict) -> !verdict.symbol().isEmpty())
                    .thenComparing(Verdict::finding))
            .toList();
  }
}
