package glad.data.cases;

import glad.api.NamedProvider;
import glad.api.read.Cases;
import glad.api.read.Reader;
import glad.api.read.ReaderProvider;
import glad.data.file.FileNames;
import glad.data.text.Cells;
import java.nio.file.Path;
import java.util.List;

/** The UCR archive's format: one case per line, its label first. */
public final class UcrCases extends NamedProvider<UcrCases.Config>
    implements ReaderProvider<UcrCases.Config> {
  public record Config() {}

  public UcrCases() {
    super(
        "ucr",
        Config.class,
        "Labelled cases in the UCR archive's .tsv format: the label, then the values");
  }

  @Override
  public Reader create(Config config) {
    return new UcrReader();
  }

  private static final class UcrReader implements Reader {
    @Override
    public boolean readsCases(Path file) {
      return FileNames.hasExtension(file, ".tsv", ".txt", ".csv");
    }

    @Override
    public Cases cases(Path file) {
      CaseList cases = new CaseList(file);
      cases
          .lines()
          .scan(
              (line, whole) -> {
                List<String> cells = split(whole.get(0));
                if (Cells.width(cells) > 0) {
                  cases.add(line, Cells.at(cells, 0), List.of(cells.subList(1, cells.size())));
                }
                return true;
              });
      return cases.finish();
    }

    /** Older editions of the archive use commas or spaces, and spreadsheets semicolons. */
    private static List<String> split(String line) {
      for (String separator : List.of("\t", ";", ",")) {
        if (line.contains(separator)) {
          return List.of(line.split(separator, -1));
        }
      }
      return List.of(line.strip().split(" +", -1));
    }
  }
}
