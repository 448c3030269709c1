<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>folder</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <includes>
        <include>dev.glad:glad-parquet</include>
        <include>org.duckdb:duckdb_jdbc</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
