package mrtwins.verify.probe;

import java.io.Serializable;
import java.util.List;

/**
 * What to run, and how.
 *
 * @param scratch the folders in which the driver may do as it likes, as qualified paths
 * @param failingJob the job whose tasks must fail, counting from 1; or 0
 * @param localJobName the same for all runs, since it decides the order in which local reducers get
 *     values
 */
public record Orders(
    String mainClass,
    List<String> arguments,
    List<String> scratch,
    int failingJob,
    String localJobName,
    boolean onYarn,
    boolean verbose)
    implements Serializable {}
