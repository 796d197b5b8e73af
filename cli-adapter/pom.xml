<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.priorkit</groupId>
    <artifactId>priorkit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>priorkit-cli</artifactId>
  <description>The command line and its image.</description>

  <properties>
    <!-- This module exports nothing. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-analysis</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-univariate</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-multivariate</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-conjugate</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-flat</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-jeffreys</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-diffuse</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-mixture</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-hierarchical</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-nonconjugate</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.priorkit</groupId>
      <artifactId>priorkit-linker</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>ch.randelshofer</groupId>
      <artifactId>fastdoubleparser</artifactId>
      <version>2.0.1</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>3.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- jlink takes only real modules. These copies keep the jars' automatic names, come first on
           its path, and are linked only if some module requires them. -->
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <version>1.3.0.Final</version>
        <executions>
          <execution>
            <id>describe-libraries</id>
            <phase>package</phase>
            <goals>
              <goal>add-module-info</goal>
            </goals>
            <configuration>
              <overwriteExistingFiles>true</overwriteExistingFiles>
              <modules>
                <module>
                  <artifact>
                    <groupId>org.ejml</groupId>
                    <artifactId>ejml-core</artifactId>
                    <version>${ejml.version}</version>
                  </artifact>
                  <moduleInfoSource>
                    module ejml.core {
                      exports org.ejml;
                      exports org.ejml.data;
                      exports org.ejml.interfaces.decomposition;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>org.ejml</groupId>
                    <artifactId>ejml-ddense</artifactId>
                    <version>${ejml.version}</version>
                  </artifact>
                  <moduleInfoSource>
                    module ejml.ddense {
                      requires transitive ejml.core;
                      exports org.ejml.dense.row.decomposition;
                      exports org.ejml.dense.row.decomposition.chol;
                    }
                  </moduleInfoSource>
                </module>
                <module>
                  <artifact>
                    <groupId>org.apache.commons</groupId>
                    <artifactId>commons-math3</artifactId>
                    <version>${commons-math.version}</version>
                  </artifact>
                  <moduleInfoSource>
                    module commons.math3 {
                      exports org.apache.commons.math3.analysis;
                      exports org.apache.commons.math3.analysis.solvers;
                      exports org.apache.commons.math3.exception;
                      exports org.apache.commons.math3.fitting.leastsquares;
                      exports org.apache.commons.math3.optim;
                      exports org.apache.commons.math3.optim.nonlinear.scalar;
                      exports org.apache.commons.math3.optim.univariate;
                    }
                  </moduleInfoSource>
                </module>
              </modules>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>link-image</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>sh</executable>
              <environmentVariables>
                <JAVA_HOME>${java.home}</JAVA_HOME>
              </environmentVariables>
              <arguments>
                <argument>${project.basedir}/src/main/image/link</argument>
                <argument>${project.build.directory}/image</argument>
                <argument>${project.build.directory}/modules</argument>
                <classpath/>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>archive</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.7.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/main/image/archive.xml</descriptor>
                  </descriptors>
                  <finalName>priorkit-${project.version}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
