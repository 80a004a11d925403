<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>extensions</artifactId>
  <packaging>pom</packaging>
  <description>The PHP extensions that need a large library, which a jar contains only on demand</description>

  <modules>
    <module>archive</module>
    <module>interop</module>
    <module>intl</module>
    <module>mysql</module>
    <module>pgsql</module>
    <module>sqlite</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>stdlib</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only to generate the index of built-ins. -->
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>codegen</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>index-builtins</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>phpjvm.codegen.builtins.BuiltinIndexer</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
                <argument>${project.artifactId}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- This aggregator has no classes to index. -->
    <profile>
      <id>aggregator</id>
      <activation>
        <file>
          <missing>${basedir}/src</missing>
        </file>
      </activation>
      <properties>
        <exec.skip>true</exec.skip>
      </properties>
    </profile>
  </profiles>
</project>
