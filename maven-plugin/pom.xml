<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>phpjvm-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <description>Builds a jar from src/main/php</description>

  <prerequisites>
    <maven>3.10.0</maven>
  </prerequisites>

  <dependencies>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>packager</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>worker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.10.3</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <goalPrefix>phpjvm</goalPrefix>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
