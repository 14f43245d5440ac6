<?xml version="1.0"?>
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>mrtwins.local.QuickLocalFileSystem$ForFileContext</value>
  </property>
</configuration>
