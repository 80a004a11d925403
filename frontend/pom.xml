<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>frontend</artifactId>
  <description>Source to tokens, syntax tree, checks and IR; the desugarer</description>

  <dependencies>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>runtime-lib</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
