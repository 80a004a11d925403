<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>extensions</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>interop</artifactId>
  <description>The extension java, which calls Java from PHP, and the value conversions that the Java API shares</description>
</project>
