package mrtwins.check;

import mrtwins.reference.ClassMap;

/** The names of the classes that many rules ask about. */
final class Hadoop {
  static final String CONFIGURATION = "org.apache.hadoop.conf.Configuration";
  static final String PATH = "org.apache.hadoop.fs.Path";
  static final String JOB_CONF = ClassMap.LEGACY + "JobConf";
  static final String JOB_CLIENT = ClassMap.LEGACY + "JobClient";
  static final String JOB = ClassMap.MODERN + "Job";
  static final String JOB_CONTEXT = ClassMap.MODERN + "JobContext";
  static final String TASK_CONTEXT = ClassMap.MODERN + "TaskInputOutputContext";
  static final String MAPPER = ClassMap.MODERN + "Mapper";
  static final String REDUCER = ClassMap.MODERN + "Reducer";
  static final String CONTROLLED_JOB = ClassMap.MODERN + "lib.jobcontrol.ControlledJob";

  private Hadoop() {}
}
