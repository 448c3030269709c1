package glad.runtime.io;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;

/**
 * Keeps a command's exit code its own when a plugin calls {@link System#exit}. Such a call cannot
 * be refused, but it waits for the shutdown hooks, and other threads run on meanwhile.
 */
public final class ProcessExit {
  private static final int UNFINISHED = -1;
  private static final int FAILED = 1;
  private static final int SIGNALLED = 130;

  private static volatile boolean shuttingDown;

  private volatile int code = UNFINISHED;

  private ProcessExit() {}

  /** A thread that the command can finish without, since its caller watches it. */
  public static final class Expendable extends Thread {
    public Expendable(Runnable work) {
      super(null, work, "glad-component", 0, false);
      setDaemon(true);
    }
  }

  /** Runs a program's whole work, and ends the JVM with the code that it returns. */
  public static void after(IntSupplier command) {
    ProcessExit exit = new ProcessExit();
    Thread hook = new Thread(exit::holdOpen, "glad-exit");
    Runtime.getRuntime().addShutdownHook(hook);
    int code = FAILED;
    try {
      code = command.getAsInt();
    } finally {
      exit.code = code;
    }
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException tooLate) {
      return; // The hook has the code, and ends the JVM.
    }
    System.exit(code);
  }

  /** Whether this thread has called {@link System#exit}, from which it will never return. */
  public static boolean wasCalledBy(Thread thread) {
    return shuttingDown && isExiting(thread.getStackTrace());
  }

  private void holdOpen() {
    shuttingDown = true;
    if (isSignalled(Thread.getAllStackTraces())) {
      return;
    }
    while (code == UNFINISHED) {
      Map<Thread, StackTraceElement[]> stacks = Thread.getAllStackTraces();
      if (isSignalled(stacks)) {
        Runtime.getRuntime().halt(SIGNALLED);
      }
      List<Thread> callers =
          stacks.entrySet().stream()
              .filter(each -> isExiting(each.getValue()))
              .map(Map.Entry::getKey)
              .toList();
      if (callers.isEmpty() || !callers.stream().allMatch(Expendable.class::isInstance)) {
        System.err.println("error: a plugin called System.exit before the command had finished");
        Runtime.getRuntime().halt(FAILED);
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    Runtime.getRuntime().halt(code);
  }

  /** Whether Ctrl-C or {@code kill} arrived, whose exit codes are never 0. */
  private static boolean isSignalled(Map<Thread, StackTraceElement[]> stacks) {
    return stacks.values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().startsWith("java.lang.Terminator"));
  }

  private static boolean isExiting(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .anyMatch(
            frame ->
                frame.getClassName().equals("java.lang.Runtime")
                    && frame.getMethodName().equals("exit"));
  }
}
