<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.priorkit</groupId>
    <artifactId>priorkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>priorkit-analysis</artifactId>
  <description>Contrasts, comparisons of priors, elicitation and design.</description>

  <dependencies>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-univariate</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>${commons-math.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-numbers-gamma</artifactId>
    </dependency>
  </dependencies>
</project>
