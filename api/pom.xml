<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>api</artifactId>
  <description>Calls PHP from Java, directly or through javax.script</description>

  <dependencies>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>packager</artifactId>
      <version>${project.version}</version>
    </dependency>
  <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>interop</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
