package glad.eval.problem;

import glad.eval.cell.Cell;
import glad.eval.cores.Cores;
import glad.eval.keys.RowFiles;
import glad.eval.result.Csv;
import glad.eval.store.RunFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** A table of every finished cell's test rows. Its pieces are made, and compressed, on any core. */
record RowTable(RunFolder folder, FinishedRun run, RowFiles form) {
  /** Rows whose lines stay in the processor's cache until they are written. */
  private static final int ROWS = 4096;

  /** A cell's test positions {@code from} (inclusive) to {@code to} (exclusive). */
  record Piece(Cell cell, int from, int to) {}

  interface PieceWriter {
    void write(Piece piece, Csv lines);
  }

  void write(String name, String header, PieceWriter writer) {
    if (form == RowFiles.NONE) {
      return;
    }
    List<Piece> pieces = pieces();
    Queue<Csv> spare = new ConcurrentLinkedQueue<>();
    folder.writeBytes(
        form == RowFiles.GZIP ? name + ".gz" : name,
        out ->
            Cores.inOrder(
                1 + pieces.size(),
                index -> {
                  Csv used = spare.poll();
                  Csv lines = used == null ? new Csv() : used;
                  if (index == 0) {
                    lines.row((Object[]) header.split(",", -1));
                  } else {
                    writer.write(pieces.get(index - 1), lines);
                  }
                  return form == RowFiles.GZIP ? compressed(lines) : lines;
                },
                lines -> {
                  lines.moveTo(out);
                  spare.add(lines);
                }));
  }

  private List<Piece> pieces() {
    List<Piece> pieces = new ArrayList<>();
    for (Cell cell : run.finished().toList()) {
      int size = cell.fold().testSize();
      int rows = Math.max(1, ROWS / run.problem().scoring().pathLength(cell.fold().panel()));
      for (int from = 0; from < size; from += rows) {
        pieces.add(new Piece(cell, from, Math.min(size, from + rows)));
      }
    }
    return pieces;
  }

  /** A gzip file may be any number of members, end to end. */
  private static Csv compressed(Csv lines) {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream gzip = new QuickGzip(member)) {
      lines.moveTo(gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    lines.add(member.toByteArray(), 0, member.size());
    return lines;
  }

  /** Digits hardly compress, so a harder search mostly costs time. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
