package glad.data.cases;

import glad.api.NamedProvider;
import glad.api.read.Cases;
import glad.api.read.Reader;
import glad.api.read.ReaderProvider;
import glad.api.read.Table;
import glad.data.file.FileNames;
import glad.data.text.Cells;
import glad.data.text.ClassNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The {@code .ts} format of the UEA archive: colons between channels, the label last. */
public final class TsCases extends NamedProvider<TsCases.Config>
    implements ReaderProvider<TsCases.Config> {
  public record Config() {}

  public TsCases() {
    super("ts", Config.class, "Labelled cases in the .ts format of the UCR and UEA archives");
  }

  @Override
  public Reader create(Config config) {
    return new TsReader();
  }

  private static final class TsReader implements Reader {
    @Override
    public boolean readsCases(Path file) {
      return FileNames.hasExtension(file, ".ts");
    }

    @Override
    public Cases cases(Path file) {
      CaseList cases = new CaseList(file);
      cases.lines().scan(new Parser(cases));
      return cases.finish();
    }
  }

  private static final class Parser implements Table.RowVisitor {
    private final CaseList cases;

    /** The spelling of each class: as declared, or else as first seen. */
    private final List<String> classes = new ArrayList<>();

    private boolean declared;
    private boolean equalLength;
    private int length;
    private boolean inData;

    Parser(CaseList cases) {
      this.cases = cases;
    }

    @Override
    public boolean visit(long line, List<String> whole) {
      String text = whole.get(0).strip();
      if (text.startsWith("#") || text.startsWith("%")) {
        return true;
      }
      if (inData) {
        readCase(line, text);
      } else {
        readTag(line, text);
      }
      return true;
    }

    private void readTag(long line, String text) {
      if (!text.startsWith("@")) {
        throw cases.fault(line, "expected an @ header line or @data, found " + Cells.shown(text));
      }
      List<String> words = List.of(text.split("\\s+", -1));
      boolean on = Cells.at(words, 1).equalsIgnoreCase("true");
      String tag = Cells.fold(words.get(0));
      if (tag.equals("@timestamps") && on) {
        throw cases.fault(line, "values with time stamps are not supported; save them without");
      }
      if (tag.equals("@classlabel") ? !on : tag.equals("@targetlabel") && on) {
        throw cases.fault(line, "the cases have no class labels, which a study needs");
      }
      if (tag.equals("@classlabel")) {
        words.stream().skip(2).map(ClassNames::canonical).forEach(classes::add);
        declared = !classes.isEmpty();
      }
      equalLength |= tag.equals("@equallength") && on;
      if (tag.equals("@serieslength") && Cells.at(words, 1).matches("\\d{1,9}")) {
        length = Integer.parseInt(words.get(1));
      }
      inData = tag.equals("@data");
    }

    private void readCase(long line, String text) {
      String[] parts = text.split(":", -1);
      String label = parts[parts.length - 1].strip();
      if (parts.length < 2 || label.contains(",")) {
        throw cases.fault(line, "this case does not end in a colon and its class label");
      }
      List<List<String>> channels =
          Arrays.stream(parts, 0, parts.length - 1)
              .map(channel -> List.of(channel.split(",", -1)))
              .toList();
      if (equalLength) {
        channels.forEach(values -> checkLength(line, Cells.width(values)));
      }
      cases.add(line, spelling(line, label), channels);
    }

    private void checkLength(long line, int values) {
      length = length == 0 ? values : length;
      if (values != length) {
        throw cases.fault(
            line,
            ("this case has %s values in a channel, but @equalLength is true and the length is %s."
                    + " Complete the case, or correct the header.")
                .formatted(values, length));
      }
    }

    /** The format ignores case, so {@code UP} is the class {@code Up}. */
    private String spelling(long line, String label) {
      String name = ClassNames.canonical(label);
      if (classes.contains(name)) {
        return name;
      }
      for (String known : classes) {
        if (known.equalsIgnoreCase(name)) {
          return known;
        }
      }
      if (declared) {
        throw cases.fault(line, "the label " + Cells.shown(label) + " is not in @classLabel");
      }
      classes.add(name);
      return label;
    }
  }
}
