<?xml version="1.0"?>
<!-- Written at each start. To change a property, use cluster start -D KEY=VALUE. -->
<configuration>
  <property><name>yarn.resourcemanager.hostname</name><value>localhost</value></property>
  <property><name>yarn.resourcemanager.address</name><value>{{resourceManager}}</value></property>
  <property><name>yarn.resourcemanager.scheduler.address</name><value>{{scheduler}}</value></property>
  <property><name>yarn.resourcemanager.resource-tracker.address</name><value>{{tracker}}</value></property>
  <property><name>yarn.resourcemanager.admin.address</name><value>{{admin}}</value></property>
  <property><name>yarn.resourcemanager.webapp.address</name><value>{{resourceManagerWeb}}</value></property>
  <property><name>yarn.nodemanager.hostname</name><value>localhost</value></property>
  <property><name>yarn.nodemanager.address</name><value>localhost:0</value></property>
  <property><name>yarn.nodemanager.localizer.address</name><value>localhost:0</value></property>
  <property><name>yarn.nodemanager.webapp.address</name><value>localhost:0</value></property>

  <property><name>yarn.webapp.enable-rest-app-submissions</name><value>false</value></property>
  <property><name>yarn.resourcemanager.webapp.ui-actions.enabled</name><value>false</value></property>
  <!-- Reaches the containers of every job, whoever submits it. -->
  <property><name>yarn.nodemanager.admin-env.JAVA_TOOL_OPTIONS</name><value>{{guardOptions}}</value></property>

  <property><name>yarn.nodemanager.local-dirs</name><value>{{root}}/run/nodemanager-${mrtwins.number}</value></property>
  <property><name>yarn.nodemanager.log-dirs</name><value>{{root}}/logs/containers-${mrtwins.number}</value></property>
  <property><name>yarn.nodemanager.aux-services</name><value>mapreduce_shuffle</value></property>
  <property><name>yarn.application.classpath</name><value>{{classPath}}</value></property>

  <property><name>yarn.nodemanager.resource.memory-mb</name><value>{{workerMb}}</value></property>
  <property><name>yarn.scheduler.minimum-allocation-mb</name><value>128</value></property>
  <property><name>yarn.scheduler.maximum-allocation-mb</name><value>{{workerMb}}</value></property>
  <property><name>yarn.nodemanager.vmem-check-enabled</name><value>false</value></property>
  <!-- True leaves the limit to cgroups, which need root, and so to nobody. -->
  <property><name>yarn.nodemanager.resource.memory.enforced</name><value>false</value></property>
  <!-- Hadoop gives up on a disk that is 90% full, which many a laptop's is. -->
  <property><name>yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage</name><value>99.5</value></property>

  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>100</value></property>
  <property><name>yarn.resourcemanager.connect.retry-interval.ms</name><value>500</value></property>
  <property><name>yarn.resourcemanager.connect.max-wait.ms</name><value>120000</value></property>
  <property><name>yarn.client.nodemanager-connect.max-wait-ms</name><value>3000</value></property>
  <property><name>yarn.client.nodemanager-connect.retry-interval-ms</name><value>1000</value></property>
  <property><name>yarn.nm.liveness-monitor.expiry-interval-ms</name><value>30000</value></property>
{{> extra.xml}}
</configuration>
