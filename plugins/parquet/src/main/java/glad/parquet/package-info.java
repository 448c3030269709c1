/** Parquet files and folders, read through DuckDB as tables of text. */
package glad.parquet;
