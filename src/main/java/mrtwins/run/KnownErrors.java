package mrtwins.run;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hadoop's common errors, each known by its text and told with its fix. The first match wins. */
final class KnownErrors {
  /** A pattern, and a message in which {@code $1} and so on stand for its groups. */
  private static final String[][] ADVICE = {
    {"java.nio.file.AccessDeniedException: (.*)", "You have no permission for $1."},
    {
      "Permission denied: user=([^,]+), access=(\\w+), inode=\"([^\"]*)\":([^:]*):",
      "HDFS denies the user $1 $2 access to $3, which belongs to $4. Choose another folder, have its owner grant access (hdfs dfs -chmod or -chown) or, without Kerberos, set HADOOP_USER_NAME=$4."
    },
    {
      "Name node is in safe mode",
      "HDFS is in safe mode, and cannot be written. Wait until it has started; if it stays so, check its DataNodes and disk space, then run hdfs dfsadmin -safemode leave."
    },
    {
      "could only be (written|replicated) to|Could not obtain block|BlockMissingException|All datanodes .* are bad",
      "The NameNode answers, but its DataNodes cannot be reached or are full. Check that they run; from outside their network (Docker, a cloud), add -D dfs.client.use.datanode.hostname=true."
    },
    {
      "Client cannot authenticate via|Failed to find any Kerberos tgt|SIMPLE authentication is not enabled|Can't get Kerberos realm|Ticket expired",
      "This cluster uses Kerberos, and you are not logged in. Run kinit, and name the cluster's settings with --conf-dir."
    },
    {
      "Secure IO is not possible|NativeIO.POSIX.fstat",
      "Under Kerberos, Hadoop's tasks need its native library. For the local runner, add JAVA_OPTS=-Djava.library.path=HADOOP_HOME/lib/native."
    },
    {
      "(?:UnknownHostException: |Could not find any configured addresses for URI \\w+://)([\\w.-]+)",
      "$1 is neither a known host nor a configured nameservice. Correct the name, or name the folder of the hdfs-site.xml that defines it with --conf-dir."
    },
    {
      "Operation category \\w+ is not supported in state standby",
      "No NameNode is active. Make one active: cluster failover for ours, hdfs haadmin for another."
    },
    {
      "Failed to submit \\S+ to YARN : ([^\\n]*[Qq]ueue[^\\n]*)",
      "YARN rejected the job: $1. Name a queue that you may use with -D mapreduce.job.queuename=NAME."
    },
    {
      "Could not find or load main class \\S*MRAppMaster",
      "The cluster's containers cannot find MRAppMaster. In mapred-site.xml, set mapreduce.application.classpath to the output of hadoop classpath on the cluster."
    },
    {
      "beyond (?:the ')?(?i:physical|virtual)'? memory limit[^\\n]*?Current usage: ([^\\n]*?used)",
      "YARN killed a container for its memory ($1). Raise mapreduce.map.memory.mb, mapreduce.reduce.memory.mb or yarn.app.mapreduce.am.resource.mb with -D, or lower the heap in their java.opts."
    },
    {
      "due to AM Container .*?exitCode: (-?\\d+).*tracking page: (\\S+)",
      "Its application master ended with code $1. The cause is in its log, at $2"
    },
    {
      "Job status not available|Unknown Job",
      "The job's application master ended, and left no history. Its log, on the ResourceManager's web page, has the cause."
    },
    {
      "\\bError: (Java heap space|GC overhead)",
      "A task ran out of memory. Raise mapreduce.map.memory.mb and mapreduce.reduce.memory.mb with -D."
    },
    {
      "OutOfMemoryError", "Java ran out of memory. Give it more, for example with JAVA_OPTS=-Xmx2g."
    },
    {
      "No space|valid local directory|not enough space|quota exceeded",
      "A disk is full. Free some space or, if it holds the temporary folder, name another with JAVA_OPTS=-Djava.io.tmpdir=DIR."
    },
    {
      "to (\\S+:\\d+) failed on (connection|socket timeout) exception",
      "Nothing answers at $1. Start the Hadoop daemon that belongs there, or correct the address."
    }
  };

  private KnownErrors() {}

  static @Nullable String advice(String errorText) {
    for (String[] known : ADVICE) {
      Matcher matcher = Pattern.compile("(?s)\\A.*?(?:" + known[0] + ").*").matcher(errorText);
      if (matcher.matches()) {
        return matcher.replaceFirst(known[1]);
      }
    }
    return null;
  }
}
