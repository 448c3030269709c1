<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.glad</groupId>
    <artifactId>glad-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>glad-forecast</artifactId>
  <description>Informer, Transformer and the GLAD forecaster.</description>

  <dependencies>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-simd</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-encoders</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-contrastive</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-heads</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
