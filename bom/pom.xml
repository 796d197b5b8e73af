<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that importing it sets the version of nothing but Priorkit. -->
  <groupId>org.priorkit</groupId>
  <artifactId>priorkit-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>One version for all of Priorkit's modules.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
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
        <groupId>org.priorkit</groupId>
        <artifactId>priorkit-analysis</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.priorkit</groupId>
        <artifactId>priorkit-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.priorkit</groupId>
        <artifactId>priorkit-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- mvn spotless:apply looks the plugin up in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
