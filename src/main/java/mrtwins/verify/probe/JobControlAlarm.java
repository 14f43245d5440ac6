package mrtwins.verify.probe;

import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;

/** JobControl sleeps five seconds a round, whatever the settings, but takes being woken well. */
final class JobControlAlarm extends TimerTask {
  private static final int PERIOD_MILLIS = 200;

  private JobControlAlarm() {}

  static void start() {
    new Timer("JobControl alarm", true)
        .schedule(new JobControlAlarm(), PERIOD_MILLIS, PERIOD_MILLIS);
  }

  @Override
  public void run() {
    Thread.getAllStackTraces()
        .forEach(
            (thread, frames) -> {
              if (sleepsInJobControl(frames)) {
                thread.interrupt();
              }
            });
  }

  private static boolean sleepsInJobControl(StackTraceElement[] frames) {
    return frames.length > 0
        && frames[0].getMethodName().startsWith("sleep")
        && Stream.of(frames)
            .map(StackTraceElement::getClassName)
            .dropWhile(Thread.class.getName()::equals)
            .limit(1)
            .anyMatch(JobControl.class.getName()::equals);
  }
}
