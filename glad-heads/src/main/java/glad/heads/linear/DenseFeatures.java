package glad.heads.linear;

import de.bwaldvogel.liblinear.Feature;
import glad.heads.features.DesignMatrix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shows a design to LibLinear without an object per value, which would take seven times the memory.
 *
 * <p>Its primal solvers read each row from first feature to last. So only a row's first feature is
 * its own: reading that moves a cursor to the row, and the features after it, which all rows share,
 * read through the cursor. One thread at a time may use the rows.
 */
final class DenseFeatures {
  private float[] cursor = {};
  private int start;

  /** The selected rows. They are as large as the design, so nobody keeps them after a fit. */
  Feature[][] of(DesignMatrix design, int[] selected) {
    Feature[] shared = new Feature[design.width() + 1];
    Arrays.setAll(shared, column -> new Cell(column, null, 0));
    Feature[][] rows = new Feature[selected.length][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = shared.clone();
      rows[i][0] = new Cell(0, design.rows().array(selected[i]), design.rows().start(selected[i]));
    }
    return rows;
  }

  private final class Cell implements Feature {
    private final int column;
    private final float @Nullable [] startedArray;
    private final int startedAt;

    Cell(int column, float @Nullable [] startedArray, int startedAt) {
      this.column = column;
      this.startedArray = startedArray;
      this.startedAt = startedAt;
    }

    @Override
    public int getIndex() {
      return column + 1;
    }

    @Override
    public double getValue() {
      if (startedArray != null) {
        cursor = startedArray;
        start = startedAt;
      }
      return cursor[start + column];
    }

    @Override
    public void setValue(double value) {
      throw new UnsupportedOperationException("the design is shared between fits");
    }
  }
}
