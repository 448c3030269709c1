package glad.data.prices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.read.Finding;
import glad.api.read.Prices;
import glad.api.series.Bars;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContainersTest extends Fixture {
  private static final String TEXT = new Walk(40, 1).text();
  private static final String OFFICE =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  @Test
  void aPackedFileGivesTheSameBarsUnderItsOwnName() throws IOException {
    List<Bars> plain = prices(TEXT).stretches();
    for (Path file :
        List.of(
            gzip("x.csv.gz", TEXT),
            gzip("x.gz", TEXT),
            zip("x.csv.zip", "data", TEXT, "__MACOSX/._data", "?"))) {
      assertThat(READER.readsPrices(file)).isTrue();
      assertThat(read(file).stretches()).usingRecursiveComparison().isEqualTo(plain);
    }
    assertThat(read(gzip("BRK.B.gz", TEXT)).stretches().get(0).symbol()).isEqualTo("BRK.B");
  }

  @Test
  void anArchiveOfSeveralTablesIsAPanel() throws IOException {
    Prices prices =
        read(
            zip("all.zip", "us/B.txt", TEXT, "../A.csv", TEXT, "C.csv", "junk", "README.txt", "?"));
    assertThat(prices.stretches()).extracting(Bars::symbol).containsExactly("A", "B");
    assertThat(prices.findings()).extracting(Finding::symbol).containsExactly("C");
  }

  @Test
  void whatUnpacksPastTheLimitIsRefused() throws IOException {
    String bomb = TEXT + (" ".repeat(1 << 16) + "\n").repeat(600);
    assertThatThrownBy(() -> read(gzip("x.csv.gz", bomb)))
        .hasMessageContaining("200 times its size");
    assertThatThrownBy(() -> read(zip("x.zip", "x.csv", bomb)))
        .hasMessageContaining("200 times its size");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x.zip", "x.xlsx"})
  void anEntryCannotBeLargerThanItSays(String name) throws IOException {
    Path file = zip(name, "x.csv", TEXT);
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    int directory = bytes.getInt(bytes.limit() - ZipFile.ENDHDR + ZipFile.ENDOFF);
    Files.write(file, bytes.putInt(directory + ZipFile.CENLEN, 200).array());
    assertThatThrownBy(() -> read(file)).hasMessageContaining("larger than the archive says");
  }

  @Test
  void aWrongChecksumOrAnUnknownPackingIsRefused() throws IOException {
    for (int field : new int[] {ZipFile.CENCRC, ZipFile.CENHOW}) {
      Path file = zip("x.zip", "x.csv", TEXT);
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
      int directory = bytes.getInt(bytes.limit() - ZipFile.ENDHDR + ZipFile.ENDOFF);
      Files.write(file, bytes.putShort(directory + field, (short) 95).array());
      assertThatThrownBy(() -> read(file))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(field == ZipFile.CENCRC ? "damaged" : "unpack it first");
    }
  }

  @Test
  void namesInAnArchiveNeedTheirEncoding() throws IOException {
    savedAs = Charset.forName("GBK");
    Path file = zip("x.zip", "招商.csv", TEXT, "工商.csv", TEXT);
    assertThatThrownBy(() -> read(file)).hasMessageContaining("--encoding");
    encoding = "GBK";
    assertThat(read(file).stretches()).extracting(Bars::symbol).containsExactly("工商", "招商");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"<c r='A2' t='d'><v>2024-01-15</v></c>", "<c r='A2' s='2'><v>43844</v></c>"})
  void rarerCellsOfAWorkbookAreReadAsShown(String date) throws IOException {
    String rest = "<c r='B2' s='3'><v>7</v></c><c r='C2' t='e'><f>A1</f><v>#SPILL!</v></c>";
    Path file =
        workbook(
            true,
            row(1, text("A1", "Date") + text("B1", "Close") + text("C1", "Volume"))
                + row(2, date + rest));
    assertThat(READER.inspect(file, options()).rows())
        .containsExactly(List.of("x", "2024-01-15", "", "", "", "7", ""));
  }

  @Test
  void aDownloadThatWasCutOffIsRefused() throws IOException {
    for (Path file :
        List.of(
            gzip("x.csv.gz", TEXT), zip("x.zip", "x.csv", TEXT), workbook(false, sheet(45306)))) {
      byte[] bytes = Files.readAllBytes(file);
      Files.write(file, Arrays.copyOf(bytes, bytes.length - 100));
      assertThatThrownBy(() -> read(file))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(file + ": cannot be read");
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 45306", "true, 43844"})
  void aWorkbooksDatesAndNumbersAreThoseThatItShows(boolean from1904, int day) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    READER
        .inspect(workbook(from1904, row(1, text("A1", "Notes")), sheet(day)), options())
        .rows()
        .forEach(rows::add);
    assertThat(rows)
        .containsExactly(
            List.of("x", "2024-01-15", "", "", "", "1", "500"),
            List.of("x", "2024-01-16", "", "", "", "1.002", ""));
  }

  @Test
  void eachSheetOfBarsIsASymbol() throws IOException {
    assertThat(read(workbook(false, sheet(45306), sheet(45306))).stretches())
        .extracting(Bars::symbol)
        .containsExactly("S.1", "S.2");
  }

  private static String sheet(int day) {
    return row(1, text("A1", "Date") + text("B1", "Close") + text("C1", "Volume"))
        + row(
            2,
            "<c r='A2' s='1'><v>" + day + "</v></c><c r='B2'><v>1</v></c><c r='C2'><v>500</v></c>")
        + row(
            3,
            "<c r='A3' s='1'><v>"
                + (day + 1)
                + "</v></c><c r='B3'><f>B2*1.002</f><v>1.002</v></c>");
  }

  private static String row(int number, String cells) {
    return "<row r='" + number + "'>" + cells + "</row>";
  }

  private static String text(String place, String text) {
    return "<c r='" + place + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  private Path workbook(boolean from1904, String... sheets) throws IOException {
    List<String> parts = new ArrayList<>();
    StringBuilder names = new StringBuilder();
    StringBuilder links = new StringBuilder();
    for (int i = 1; i <= sheets.length; i++) {
      names.append("<sheet name='S.%d' sheetId='%<d' r:id='r%<d'/>".formatted(i));
      links.append(
          "<Relationship Id='r%d' Target='s%<d.xml' Type='%s/worksheet'/>".formatted(i, OFFICE));
      parts.add("xl/s" + i + ".xml");
      parts.add("<worksheet><sheetData>" + sheets[i - 1] + "</sheetData></worksheet>");
    }
    String type =
        "<Override PartName='/xl/%s.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml'/>";
    parts.addAll(
        List.of(
            "[Content_Types].xml",
            "<Types>"
                + type.formatted("workbook", "sheet.main")
                + type.formatted("styles", "styles")
                + "</Types>",
            "xl/workbook.xml",
            "<workbook xmlns:r='%s'><workbookPr date1904='%s'/><sheets>%s</sheets></workbook>"
                .formatted(OFFICE, from1904, names),
            "xl/_rels/workbook.xml.rels",
            "<Relationships>" + links + "</Relationships>",
            "xl/styles.xml",
            "<styleSheet><numFmts><numFmt numFmtId='165' formatCode='0.00_Y_T_L'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='31'/><xf numFmtId='165'/></cellXfs></styleSheet>"));
    return zip("x.xlsx", parts.toArray(String[]::new));
  }

  private Prices read(Path file) {
    return READER.prices(file, options());
  }

  private Path gzip(String name, String text) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.write(text.getBytes(UTF_8));
    }
    return folder.resolve(name);
  }

  private Path zip(String name, String... namesAndTexts) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(Files.newOutputStream(folder.resolve(name)), savedAs)) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        out.putNextEntry(new ZipEntry(namesAndTexts[i]));
        out.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
    return folder.resolve(name);
  }
}
