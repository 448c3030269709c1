package glad.parquet;

import glad.api.InputException;
import glad.api.read.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/**
 * A Parquet file, or a folder of parts, as rows of text. Its column names are row 0, so that
 * records count from 1.
 */
final class ParquetTable implements Table {
  private static final String PANDAS_COLUMNS =
      """
      SELECT c->>'field_name', c->>'numpy_type', c->'metadata'->>'timezone'
      FROM (SELECT unnest(json_extract(decode(value), '$.columns[*]')) AS c
            FROM parquet_kv_metadata(?) WHERE key = 'pandas'::BLOB)
      """;

  private static final String INT96_COLUMNS =
      "SELECT name, '', '' FROM parquet_schema(?) WHERE type = 'INT96'";

  private static final Map<String, String> NO_KEYS = Map.of();
  private static final int SMALL_CELLS = 100_000;

  /** One for the process, since starting a database takes longer than reading a small file. */
  private static @Nullable DuckDBConnection shared;

  private final Path file;
  private final List<Path> parts;
  private final List<String> names = new ArrayList<>();
  private final List<UnaryOperator<String>> readings = new ArrayList<>();

  /** For each part, the values of its partition. They follow the files' own columns, as text. */
  private final List<Map<String, String>> keys;

  private final String select;

  /** Every row of a small table, which is scanned several times. Empty if it is not small. */
  private final List<List<String>> all = new ArrayList<>();

  ParquetTable(Path file) {
    this.file = file;
    boolean folder = Files.isDirectory(file);
    parts = folder ? PartFiles.of(file) : List.of(file);
    if (parts.isEmpty() || !Files.isRegularFile(parts.get(0))) {
      throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
    }
    // DuckDB would take keys from the folders above the table too, and let them win over columns.
    String source =
        " FROM read_parquet([%s], union_by_name = %s, hive_partitioning = false)"
            .formatted(String.join(", ", Collections.nCopies(parts.size(), "?")), folder);
    StringJoiner texts = new StringJoiner(", ", "SELECT ", source);
    try (Connection database = connect()) {
      Map<String, List<String>> pandas = firstPart(database, PANDAS_COLUMNS);
      Set<String> int96 = firstPart(database, INT96_COLUMNS).keySet();
      try (PreparedStatement query = prepare(database, "SELECT *" + source + " LIMIT 0", parts);
          ResultSet none = query.executeQuery()) {
        ResultSetMetaData columns = none.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
          String name = columns.getColumnLabel(column);
          List<String> meant = pandas.getOrDefault(name, List.of("", ""));
          // Spark and Hive store instants as INT96. Only pandas can say that it meant none.
          boolean naive = pandas.containsKey(name) && meant.get(1).isEmpty();
          boolean zoned =
              columns.getColumnTypeName(column).matches("TIMESTAMP(TZ.*|.* WITH TIME ZONE)");
          // Columns are named by position, so nothing from the file becomes SQL.
          String value = "#" + column + (zoned ? "::TIMESTAMPTZ" : "");
          names.add(name);
          texts.add(zoned || (int96.contains(name) && !naive) ? inUtc(value) : value + "::VARCHAR");
          readings.add(PandasColumn.reading(meant.get(0), meant.get(1)));
        }
      }
    } catch (SQLException | DateTimeException e) {
      throw unreadable(e);
    }
    keys = parts.stream().map(part -> folder ? PartFiles.keys(file, part) : NO_KEYS).toList();
    keys.stream()
        .flatMap(each -> each.keySet().stream())
        .distinct()
        .filter(key -> names.stream().noneMatch(key::equalsIgnoreCase))
        .toList()
        .forEach(names::add);
    if (names.size() > readings.size()) {
      texts.add("file_index");
    }
    select = texts.toString();
    int most = SMALL_CELLS / names.size();
    query((row, cells) -> all.add(cells) && row < most);
    if (all.size() >= most) {
      all.clear();
    }
  }

  @Override
  public Path file() {
    return file;
  }

  @Override
  public boolean presumesDecimalPoint() {
    return true;
  }

  @Override
  public String rowWord() {
    return "row";
  }

  @Override
  public void scan(RowVisitor visitor) {
    boolean more = visitor.visit(0, names);
    if (more && all.isEmpty()) {
      query(visitor);
    }
    for (int row = 0; more && row < all.size(); row++) {
      more = visitor.visit(row + 1L, all.get(row));
    }
  }

  private void query(RowVisitor visitor) {
    try (Connection database = connect();
        PreparedStatement query = prepare(database, select, parts);
        ResultSet rows = query.executeQuery()) {
      boolean more = true;
      for (long row = 1; more && rows.next(); row++) {
        more = visitor.visit(row, cells(rows));
      }
    } catch (SQLException e) {
      throw unreadable(e);
    }
  }

  /** To an in-memory database that writes no file and never fetches an extension. */
  static synchronized Connection connect() throws SQLException {
    if (shared == null) {
      requirePlatform(System.getProperty("os.name"), System.getProperty("os.arch"));
      Properties settings = new Properties();
      settings.setProperty("autoinstall_known_extensions", "false");
      settings.setProperty("autoload_known_extensions", "false");
      settings.setProperty("enable_external_file_cache", "false");
      settings.setProperty("temp_directory", "");
      settings.setProperty("threads", "1");
      settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
      shared = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
    }
    return shared.duplicate();
  }

  /** DuckDB prints a stack trace where it has no native library, so it is not asked there. */
  static void requirePlatform(String system, String processor) {
    boolean x86 = processor.matches("amd64|x86_64");
    boolean arm = processor.matches("aarch64|arm64");
    if (!(system.startsWith("Linux") && (x86 || arm))
        && !(system.startsWith("Windows") && x86)
        && !(system.startsWith("Mac") && arm)) {
      throw new InputException(
          ("Parquet cannot be read on %s (%s): DuckDB is built only for Linux on x86-64 and Arm,"
                  + " Windows on x86-64, and macOS with a Java for Apple silicon. Save the table as CSV.")
              .formatted(system, processor));
    }
  }

  /** The second and third value of each row of a query, by its first. */
  private Map<String, List<String>> firstPart(Connection database, String sql) throws SQLException {
    Map<String, List<String>> found = new HashMap<>();
    try (PreparedStatement query = prepare(database, sql, parts.subList(0, 1));
        ResultSet rows = query.executeQuery()) {
      while (rows.next()) {
        found.put(rows.getString(1), List.of(text(rows, 2), text(rows, 3)));
      }
    }
    return found;
  }

  private static String text(ResultSet rows, int column) throws SQLException {
    return Objects.requireNonNullElse(rows.getString(column), "");
  }

  /** A plain cast would use the machine's zone. */
  private static String inUtc(String instant) {
    return "make_timestamp(epoch_us(" + instant + "))::VARCHAR || 'Z'";
  }

  private static PreparedStatement prepare(Connection database, String sql, List<Path> files)
      throws SQLException {
    PreparedStatement query = database.prepareStatement(sql);
    for (int i = 0; i < files.size(); i++) {
      // An absolute path is no URL, and brackets keep DuckDB from reading the name as a pattern.
      query.setString(
          i + 1, files.get(i).toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]"));
    }
    return query;
  }

  private List<String> cells(ResultSet rows) throws SQLException {
    List<String> cells = new ArrayList<>(names.size());
    try {
      for (int column = 0; column < readings.size(); column++) {
        String cell = rows.getString(column + 1);
        cells.add(cell == null ? "" : readings.get(column).apply(cell));
      }
      for (String key : names.subList(readings.size(), names.size())) {
        cells.add(keys.get(rows.getInt(readings.size() + 1)).getOrDefault(key, ""));
      }
    } catch (DateTimeException | ArithmeticException | NumberFormatException e) {
      throw unreadable(e);
    }
    return cells;
  }

  private InputException unreadable(Exception e) {
    String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    return new InputException(file + ": cannot be read as Parquet (" + reason + ")", e);
  }
}
