<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.priorkit</groupId>
    <artifactId>priorkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>priorkit-benchmarks</artifactId>
  <description>JMH benchmarks of the library.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/jmh_generated/.*</errorprone>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-analysis</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-multivariate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-conjugate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-flat</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-jeffreys</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-diffuse</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-mixture</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-nonconjugate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-hierarchical</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
