<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.cronvet</groupId>
    <artifactId>cronvet-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cronvet-sarif-report</artifactId>
  <name>cronvet sarif-report</name>
  <description>Findings to SARIF 2.1.0.</description>

  <properties>
    <java.module>dev.cronvet.sarif</java.module>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cronvet</groupId>
      <artifactId>cronvet-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
