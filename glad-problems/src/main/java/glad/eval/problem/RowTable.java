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
import java.util.function.ToIntFunction;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** A large table, whose pieces are made, and compressed, on any core. */
record RowTable(RunFolder folder, RowFiles form) {

  /** Rows whose lines stay in the processor's cache until they are written. */
  static final int ROWS = 4096;

  /** A cell's test positions {@code from} (inclusive) to {@code to} (exclusive). */
  record Piece(Cell cell, int from, int to) {}

  interface PieceWriter {
    void write(Piece piece, Csv lines);
  }

  /** These cells' test rows, so many at a time. */
  static List<Piece> pieces(List<Cell> cells, ToIntFunction<Cell> rows) {
    List<Piece> pieces = new ArrayList<>();
    for (Cell cell : cells) {
      int size = cell.fold().testSize();
      int step = Math.max(1, rows.applyAsInt(cell));
      for (int from = 0; from < size; from += step) {
        pieces.add(new Piece(cell, from, Math.min(size, from + step)));
      }
    }
    return pieces;
  }

  void write(String name, List<String> header, List<Piece> pieces, PieceWriter writer) {
    if (form == RowFiles.NONE) {
      return;
    }
    // A wide table is nearly all digits, in which there are no repeats to look for.
    int strategy = name.equals(WideTable.NAME) ? Deflater.HUFFMAN_ONLY : Deflater.DEFAULT_STRATEGY;
    Queue<Csv> spare = new ConcurrentLinkedQueue<>();
    folder.writeBytes(
        form == RowFiles.CSV ? name : name + ".gz",
        out ->
            Cores.inOrder(
                1 + pieces.size(),
                index -> {
                  Csv used = spare.poll();
                  Csv lines = used == null ? new Csv() : used;
                  if (index == 0) {
                    lines.row(header.toArray());
                  } else {
                    writer.write(pieces.get(index - 1), lines);
                  }
                  return form == RowFiles.CSV ? lines : compressed(lines, strategy);
                },
                lines -> {
                  lines.moveTo(out);
                  spare.add(lines);
                }));
  }

  /** A gzip file may be any number of members, end to end. */
  private static Csv compressed(Csv lines, int strategy) {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    try (OutputStream gzip = new QuickGzip(member, strategy)) {
      lines.moveTo(gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    lines.add(member.toByteArray(), 0, member.size());
    return lines;
  }

  /** Digits hardly compress, so a harder search mostly costs time. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out, int strategy) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
      def.setStrategy(strategy);
    }
  }
}
