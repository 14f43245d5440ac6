package mrtwins.cluster;

/** The kinds of daemon. */
public enum Role {
  NAMENODE("org.apache.hadoop.hdfs.server.namenode.NameNode"),
  DATANODE("org.apache.hadoop.hdfs.server.datanode.DataNode"),
  RESOURCEMANAGER("org.apache.hadoop.yarn.server.resourcemanager.ResourceManager"),
  NODEMANAGER("org.apache.hadoop.yarn.server.nodemanager.NodeManager"),
  HISTORYSERVER("org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer");

  final String mainClass;

  Role(String mainClass) {
    this.mainClass = mainClass;
  }
}
