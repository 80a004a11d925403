<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>packager</artifactId>
  <description>Finds the files of a PHP program, and builds its jar</description>

  <dependencies>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>codegen</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>stdlib</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- For git's ignore rules, configuration and index. -->
    <dependency>
      <groupId>org.eclipse.jgit</groupId>
      <artifactId>org.eclipse.jgit</artifactId>
      <version>7.8.1.202611041320-r</version>
      <exclusions>
        <exclusion>
          <groupId>com.googlecode.javaewah</groupId>
          <artifactId>JavaEWAH</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- The extension modules, with the scope runtime. -->
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>interop</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>intl</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>mysql</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>pgsql</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>sqlite</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Only to build jars that serve HTTP, which the Java API does not. -->
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>worker</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
