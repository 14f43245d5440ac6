package mrtwins.verify.probe;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.InetSocketAddress;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicInteger;
import mrtwins.verify.probe.Logbook.Page;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.jspecify.annotations.Nullable;

/** Stands before Hadoop's own providers, so that every job of either API passes through here. */
public final class WatchingProvider extends ClientProtocolProvider {
  private static final AtomicInteger LOCAL_JOBS = new AtomicInteger();

  @Override
  public @Nullable ClientProtocol create(Configuration conf) throws IOException {
    for (ClientProtocolProvider provider : ServiceLoader.load(ClientProtocolProvider.class)) {
      ClientProtocol real = provider instanceof WatchingProvider ? null : provider.create(conf);
      if (real != null) {
        return (ClientProtocol)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ClientProtocol.class},
                new Watch(provider, real, conf));
      }
    }
    return null;
  }

  /** Hadoop's providers ignore the address too. */
  @Override
  public @Nullable ClientProtocol create(InetSocketAddress address, Configuration conf)
      throws IOException {
    return create(conf);
  }

  @Override
  public void close(ClientProtocol client) throws IOException {
    Watch watch = (Watch) Proxy.getInvocationHandler(client);
    if (!WatchedJob.needs(watch.real())) {
      watch.provider().close(watch.real());
    }
  }

  private record Watch(ClientProtocolProvider provider, ClientProtocol real, Configuration conf)
      implements InvocationHandler {
    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
      return switch (method.getName()) {
        case "getNewJobID" -> newJobId();
        case "submitJob" -> {
          WatchedJob job =
              WatchedJob.prepare(real, (JobID) args[0], new Path((String) args[1]), conf);
          Object status = call(method, args);
          job.submitted();
          yield status;
        }
        case "getJobStatus" -> WatchedJob.observe((JobStatus) call(method, args));
        default -> call(method, args);
      };
    }

    private JobID newJobId() throws IOException, InterruptedException {
      boolean local = real instanceof LocalJobRunner;
      if (!local && !Probe.ORDERS.onYarn()) {
        throw Probe.refuse(
            "The driver itself chooses a cluster. Name that cluster's site files with --conf-dir.");
      }
      JobID id =
          local
              ? new JobID(Probe.ORDERS.localJobName(), LOCAL_JOBS.incrementAndGet())
              : real.getNewJobID();
      Probe.BOOK.add(Page.SUBMISSIONS, id);
      return id;
    }

    private Object call(Method method, Object[] args) throws Throwable {
      try {
        return method.invoke(real, args);
      } catch (InvocationTargetException e) {
        throw e.getTargetException();
      }
    }
  }
}
