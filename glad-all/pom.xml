<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.glad</groupId>
    <artifactId>glad-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>glad-all</artifactId>
  <description>The one dependency that brings a library user every built-in.</description>

  <dependencies>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-eval</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-report</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-data</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-encoders</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-contrastive</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-heads</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-trees</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-forecast</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-simd</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
