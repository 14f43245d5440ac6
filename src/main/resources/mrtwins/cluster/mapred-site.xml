<?xml version="1.0"?>
<!-- Written at each start. To change a property, use cluster start -D KEY=VALUE. -->
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.application.classpath</name><value>{{classPath}}</value></property>
  <property><name>yarn.app.mapreduce.am.staging-dir</name><value>/tmp/staging</value></property>
  <property><name>mapreduce.jobhistory.address</name><value>{{history}}</value></property>
  <property><name>mapreduce.jobhistory.admin.address</name><value>{{historyAdmin}}</value></property>
  <property><name>mapreduce.jobhistory.webapp.address</name><value>{{historyWeb}}</value></property>
  <property><name>mapreduce.shuffle.port</name><value>0</value></property>
  <property><name>mapreduce.client.submit.file.replication</name><value>{{replication}}</value></property>

  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>{{containerMb}}</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx768m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</value></property>
  <property><name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name><value>100</value></property>
  <!-- A restarted application master would trust map output on the worker that died with it. -->
  <property><name>yarn.app.mapreduce.am.job.recovery.enable</name><value>false</value></property>
  <!-- Containers are few, so no reducer should hold one while maps wait. -->
  <property><name>mapreduce.job.reduce.slowstart.completedmaps</name><value>1</value></property>
{{> extra.xml}}
</configuration>
