<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.glad</groupId>
  <artifactId>glad-bench-build</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>Builds the benchmarks against the working tree, with nothing installed.</description>

  <modules>
    <module>..</module>
    <module>java</module>
  </modules>
</project>
