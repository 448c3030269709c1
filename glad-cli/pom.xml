<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.glad</groupId>
    <artifactId>glad-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>glad-cli</artifactId>
  <description>The glad command and its distribution.</description>

  <dependencies>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-all</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-parquet</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <!-- The distribution's test drops this jar in as a plugin, so it must be built first. -->
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-candles</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The architecture test reads every module. -->
    <dependency>
      <groupId>dev.glad</groupId>
      <artifactId>glad-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>glad-${project.version}</finalName>
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
              <descriptors>
                <descriptor>src/main/assembly/distribution.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
