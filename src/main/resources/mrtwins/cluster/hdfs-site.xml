<?xml version="1.0"?>
<!-- Written at each start. To change a property, use cluster start -D KEY=VALUE. -->
<configuration>
  <!-- Each daemon's JVM defines mrtwins.number. -->
  <property><name>dfs.namenode.name.dir</name><value>file://{{root}}/data/namenode-${mrtwins.number}</value></property>
  <property><name>dfs.datanode.data.dir</name><value>file://{{root}}/data/datanode-${mrtwins.number}</value></property>
  <property><name>dfs.replication</name><value>{{replication}}</value></property>
{{^ha}}
  <property><name>dfs.namenode.http-address</name><value>{{nameNodeWeb}}</value></property>
{{/ha}}
{{#ha}}
  <property><name>dfs.nameservices</name><value>twins</value></property>
  <property><name>dfs.ha.namenodes.twins</name><value>nn1,nn2</value></property>
  <property><name>dfs.ha.namenode.id</name><value>nn${mrtwins.number}</value></property>
  <property><name>dfs.namenode.rpc-address.twins.nn1</name><value>{{nameNode}}</value></property>
  <property><name>dfs.namenode.rpc-address.twins.nn2</name><value>{{standby}}</value></property>
  <property><name>dfs.namenode.http-address.twins.nn1</name><value>{{nameNodeWeb}}</value></property>
  <property><name>dfs.namenode.http-address.twins.nn2</name><value>{{standbyWeb}}</value></property>
  <property><name>dfs.namenode.shared.edits.dir</name><value>file://{{root}}/data/shared-edits</value></property>
  <property><name>dfs.client.failover.proxy.provider.twins</name><value>org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider</value></property>
  <property><name>dfs.client.failover.sleep.base.millis</name><value>100</value></property>
  <property><name>dfs.client.failover.sleep.max.millis</name><value>2000</value></property>
  <property><name>dfs.client.failover.max.attempts</name><value>60</value></property>
  <!-- A checkpoint would be uploaded through the web port. -->
  <property><name>dfs.ha.standby.checkpoints</name><value>false</value></property>
{{/ha}}

  <property><name>dfs.datanode.hostname</name><value>localhost</value></property>
  <property><name>dfs.datanode.address</name><value>localhost:0</value></property>
  <property><name>dfs.datanode.ipc.address</name><value>localhost:0</value></property>
  <property><name>dfs.datanode.http.address</name><value>localhost:0</value></property>
  <property><name>dfs.datanode.httpserver.filter.handlers</name><value>mrtwins.guard.ClosedDataNodeWeb</value></property>

  <property><name>dfs.heartbeat.interval</name><value>1s</value></property>
  <property><name>dfs.namenode.safemode.extension</name><value>0</value></property>
  <!-- With so few DataNodes there is no spare for a write that loses one, and each is always the busiest. -->
  <property><name>dfs.client.block.write.replace-datanode-on-failure.policy</name><value>NEVER</value></property>
  <property><name>dfs.namenode.redundancy.considerLoad</name><value>false</value></property>
{{> extra.xml}}
</configuration>
