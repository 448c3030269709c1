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
import java.util.List;
import java.util.Objects;
import java.util.Properties;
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

  private static final int SMALL_CELLS = 100_000;

  /** One for the process, since starting a database takes longer than reading a small file. */
  private static @Nullable DuckDBConnection shared;

  private final Path file;
  private final List<Path> parts;
  private final List<String> names = new ArrayList<>();
  private final List<UnaryOperator<String>> readings = new ArrayList<>();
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
    // The values of partitions stay text, or symbol=000001 would lose its zeros.
    String source =
        " FROM read_parquet([%s], union_by_name = %s, hive_partitioning = %2$s, hive_types_autocast = false)"
            .formatted(String.join(", ", Collections.nCopies(parts.size(), "?")), folder);
    StringJoiner texts = new StringJoiner(", ", "SELECT ", source);
    try (Connection database = connect()) {
      try (PreparedStatement query = prepare(database, "SELECT *" + source + " LIMIT 0", parts);
          ResultSet none = query.executeQuery()) {
        ResultSetMetaData columns = none.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
          names.add(columns.getColumnLabel(column));
          texts.add(asText(column, columns.getColumnTypeName(column)));
          readings.add(UnaryOperator.identity());
        }
      }
      applyPandasTypes(database);
    } catch (SQLException | DateTimeException e) {
      throw unreadable(e);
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

  private void applyPandasTypes(Connection database) throws SQLException {
    try (PreparedStatement query = prepare(database, PANDAS_COLUMNS, parts.subList(0, 1));
        ResultSet columns = query.executeQuery()) {
      while (columns.next()) {
        int column = names.indexOf(columns.getString(1));
        if (column >= 0) {
          String type = Objects.requireNonNullElse(columns.getString(2), "");
          readings.set(column, PandasColumn.reading(type, columns.getString(3)));
        }
      }
    }
  }

  /** Columns are named by position, so nothing from the file becomes SQL. */
  private static String asText(int column, String type) {
    if (type.equals("TIMESTAMP WITH TIME ZONE") || type.equals("TIMESTAMPTZ")) {
      // A plain cast would use the machine's zone.
      return "make_timestamp(epoch_us(#" + column + "))::VARCHAR || 'Z'";
    }
    return "#" + column + "::VARCHAR";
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
      for (int column = 0; column < names.size(); column++) {
        String cell = rows.getString(column + 1);
        cells.add(cell == null ? "" : readings.get(column).apply(cell));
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
