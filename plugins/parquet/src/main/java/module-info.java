/** Parquet price files, read through DuckDB. */
@org.jspecify.annotations.NullMarked
module glad.parquet {
  requires static org.jspecify;
  requires glad.api;
  requires java.sql;
  requires duckdb.jdbc;

  opens glad.parquet;

  provides glad.api.Provider with
      glad.parquet.ParquetPrices;
}
