package mrtwins.guard;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import org.apache.hadoop.conf.Configuration;

/** Refuses all requests to a DataNode's web port, where WebHDFS is served ahead of any filter. */
@ChannelHandler.Sharable
public final class ClosedDataNodeWeb extends SimpleChannelInboundHandler<HttpRequest> {
  /** Hadoop calls this with what {@link #initializeState} gave. */
  public ClosedDataNodeWeb(Configuration unused) {}

  public static Configuration initializeState(Configuration conf) {
    return conf;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, HttpRequest request) {
    context
        .writeAndFlush(
            new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.FORBIDDEN))
        .addListener(ChannelFutureListener.CLOSE);
  }
}
