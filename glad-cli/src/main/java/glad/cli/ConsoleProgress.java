package glad.cli;

import glad.eval.Progress;
import java.io.PrintWriter;
import java.util.Locale;

/** A bar with the time left on a terminal, and a plain line at each third elsewhere. */
final class ConsoleProgress implements Progress {
  private static final int WIDTH = 30;
  private static final String CLEAR_LINE = "\r\u001b[K";

  private final PrintWriter err;
  private final boolean terminal;
  private long startedNanos;
  private int thirdsShown;

  ConsoleProgress(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  @Override
  public void note(String sentence) {
    err.println((terminal ? CLEAR_LINE : "") + TerminalText.printable(sentence));
    err.flush();
  }

  @Override
  public void advance(int done, int total, double share) {
    if (done == 0) {
      startedNanos = System.nanoTime();
    }
    double spent = (System.nanoTime() - startedNanos) / 1e9;
    boolean finished = done == total;
    String status = done + "/" + total + " done";
    if (finished) {
      status += " in " + clock(spent);
    } else if (share > 0.02) {
      status += ", about " + clock(spent * (1 - share) / share) + " left";
    }
    int thirds = finished ? 3 : Math.min(2, (int) (share * 3));
    if (terminal) {
      int filled = finished ? WIDTH : (int) (share * WIDTH);
      err.print(
          CLEAR_LINE
              + "["
              + "#".repeat(filled)
              + "-".repeat(WIDTH - filled)
              + "] "
              + status
              + (finished ? "\n" : ""));
    } else if (thirds > thirdsShown) {
      err.println(status);
    }
    thirdsShown = thirds;
    err.flush();
  }

  private static String clock(double seconds) {
    long whole = Math.round(seconds);
    return String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60);
  }
}
