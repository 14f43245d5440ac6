package mrtwins.guard;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes every socket of a JVM bind to loopback. Hadoop has four listeners whose address no setting
 * changes. All binds pass through one method of the JDK, which this patches. It then tries a bind,
 * and a JVM in which the patch has no effect does not start.
 */
public final class LoopbackAgent implements ClassFileTransformer {
  private static final String BIND =
      "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";
  private static final int ADDRESS_ARGUMENT = 2;

  private LoopbackAgent() {}

  public static void premain(@Nullable String unused, Instrumentation jvm)
      throws IOException, ClassNotFoundException, UnmodifiableClassException {
    Class<?> net = Class.forName("sun.nio.ch.Net", false, null);
    LoopbackAgent patch = new LoopbackAgent();
    jvm.addTransformer(patch, true);
    jvm.retransformClasses(net);
    jvm.removeTransformer(patch);
    try (ServerSocketChannel trial = ServerSocketChannel.open().bind(new InetSocketAddress(0))) {
      if (!trial.socket().getInetAddress().isLoopbackAddress()) {
        throw new IOException("This JVM cannot be kept from listening on the network.");
      }
    }
    if (Boolean.getBoolean(ParentWatch.PROPERTY)) {
      ParentWatch.start();
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] bytes) {
    if (!"sun/nio/ch/Net".equals(name)) {
      return null;
    }
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String method, String type, String signature, String[] exceptions) {
            MethodVisitor original = super.visitMethod(access, method, type, signature, exceptions);
            return method.equals("bind") && type.equals(BIND)
                ? new AddressReplacer(original)
                : original;
          }
        },
        0);
    return writer.toByteArray();
  }

  /** Starts the method with {@code address = InetAddress.getLoopbackAddress()}. */
  private static final class AddressReplacer extends MethodVisitor {
    AddressReplacer(MethodVisitor original) {
      super(Opcodes.ASM9, original);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      visitMethodInsn(
          Opcodes.INVOKESTATIC,
          "java/net/InetAddress",
          "getLoopbackAddress",
          "()Ljava/net/InetAddress;",
          false);
      visitVarInsn(Opcodes.ASTORE, ADDRESS_ARGUMENT);
    }
  }
}
