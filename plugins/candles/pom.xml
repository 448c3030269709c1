<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.glad</groupId>
    <artifactId>glad-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>glad-candles</artifactId>
  <description>Classic candlestick patterns as template distances.</description>

  <dependencies>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Glad-Api-Version>1</Glad-Api-Version>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
