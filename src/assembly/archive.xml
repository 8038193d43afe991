<?xml version="1.0" encoding="UTF-8"?>
<!-- What a user unpacks. It is laid out like the checkout, so the manual's commands fit both. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>kindred</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>kindred.cmd</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/kindred.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>licenses/**</include>
        <include>docs/**</include>
        <include>kb/**</include>
        <include>prolog/**</include>
      </includes>
      <excludes>
        <!-- It is large, no one edits it, and the jar has it. -->
        <exclude>**/*.golib</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
