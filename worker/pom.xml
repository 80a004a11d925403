<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>worker</artifactId>
  <description>The HTTP server of worker mode</description>

  <dependencies>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>stdlib</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jetty</groupId>
      <artifactId>jetty-server</artifactId>
      <version>12.1.16</version>
    </dependency>
    <!-- Jetty's own log would answer bad requests with Java stack traces. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
    </dependency>
  </dependencies>
</project>
