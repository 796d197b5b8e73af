<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.priorkit</groupId>
    <artifactId>priorkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>priorkit-robust</artifactId>
  <packaging>pom</packaging>
  <description>Builds the priors that guard against a wrong guess.</description>

  <modules>
    <module>diffuse</module>
    <module>mixture</module>
    <module>nonconjugate</module>
    <module>hierarchical</module>
  </modules>
</project>
