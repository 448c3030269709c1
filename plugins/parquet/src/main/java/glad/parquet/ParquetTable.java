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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import org.duckdb.DuckDBDriver;

/** A Parquet file as rows of text. Its column names are row 0, so that records count from 1. */
record ParquetTable(Path file) implements Table {
  private static final String SOURCE = " FROM read_parquet(?, hive_partitioning = false)";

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
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
    }
    try (Connection database = connect()) {
      List<String> names = new ArrayList<>();
      StringJoiner texts = new StringJoiner(", ", "SELECT ", SOURCE);
      try (PreparedStatement query = prepare(database, "SELECT *" + SOURCE + " LIMIT 0");
          ResultSet none = query.executeQuery()) {
        ResultSetMetaData columns = none.getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
          names.add(columns.getColumnLabel(column));
          texts.add(asText(column, columns.getColumnTypeName(column)));
        }
      }
      if (visitor.visit(0, names)) {
        try (PreparedStatement query = prepare(database, texts.toString());
            ResultSet rows = query.executeQuery()) {
          visit(rows, names.size(), visitor);
        }
      }
    } catch (SQLException e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new InputException(file + ": cannot be read as Parquet (" + reason + ")", e);
    }
  }

  /** An in-memory database that writes no file and never fetches an extension. */
  static Connection connect() throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    settings.setProperty("temp_directory", "");
    settings.setProperty("threads", "1");
    settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    return new DuckDBDriver().connect("jdbc:duckdb:", settings);
  }

  /** Columns are named by position, so nothing from the file becomes SQL. */
  private static String asText(int column, String type) {
    if (type.equals("TIMESTAMP WITH TIME ZONE") || type.equals("TIMESTAMPTZ")) {
      // A plain cast would use the machine's zone.
      return "make_timestamp(epoch_us(#" + column + "))::VARCHAR || 'Z'";
    }
    return "#" + column + "::VARCHAR";
  }

  private PreparedStatement prepare(Connection database, String sql) throws SQLException {
    PreparedStatement query = database.prepareStatement(sql);
    // An absolute path is no URL, and brackets keep DuckDB from reading the name as a pattern.
    query.setString(1, file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]"));
    return query;
  }

  private static void visit(ResultSet rows, int width, RowVisitor visitor) throws SQLException {
    boolean more = true;
    for (long row = 1; more && rows.next(); row++) {
      List<String> cells = new ArrayList<>(width);
      for (int column = 1; column <= width; column++) {
        cells.add(Objects.requireNonNullElse(rows.getString(column), ""));
      }
      more = visitor.visit(row, cells);
    }
  }
}
