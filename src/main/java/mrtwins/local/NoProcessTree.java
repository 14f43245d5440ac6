package mrtwins.local;

import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;

/** Hadoop's own reads all of /proc for each task, to measure a process that local tasks share. */
public final class NoProcessTree extends ResourceCalculatorProcessTree {
  public NoProcessTree(String root) {
    super(root);
  }

  @Override
  public void updateProcessTree() {}

  @Override
  public String getProcessTreeDump() {
    return "";
  }

  @Override
  public boolean checkPidPgrpidForMatch() {
    return true;
  }
}
