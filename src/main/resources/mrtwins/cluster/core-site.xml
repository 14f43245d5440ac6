<?xml version="1.0"?>
<!-- Written at each start. To change a property, use cluster start -D KEY=VALUE. -->
<configuration>
  <property><name>fs.defaultFS</name><value>hdfs://{{#ha}}twins{{/ha}}{{^ha}}{{nameNode}}{{/ha}}</value></property>
  <property><name>hadoop.tmp.dir</name><value>{{root}}/run/temp</value></property>
  <property><name>io.file.buffer.size</name><value>131072</value></property>
  <property><name>ipc.client.connect.retry.interval</name><value>250</value></property>

  <!-- Final, since every job's own settings name another filter for its application master. -->
  <property><name>hadoop.http.filter.initializers</name><value>mrtwins.guard.ShowOnlyFilter</value><final>true</final></property>
{{> extra.xml}}
</configuration>
