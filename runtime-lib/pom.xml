<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>phpjvm</groupId>
    <artifactId>phpjvm-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>runtime-lib</artifactId>
  <description>Values, counting, operators, class linking, errors, defer, lazy and the discard</description>

  <dependencies>
    <!-- Only for the build step below. -->
    <dependency>
      <groupId>phpjvm</groupId>
      <artifactId>tuning</artifactId>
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
            <id>steer-inlining</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>phpjvm.tuning.InliningTuner</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
