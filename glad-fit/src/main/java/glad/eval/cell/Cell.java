package glad.eval.cell;

import glad.eval.fit.Contender;
import glad.eval.panel.Fold;

/**
 * One entry of the matrix: an arm and head, under one seed, on one fold. Entries that must give the
 * same result, such as every seed of a deterministic arm, have the same key and are computed once.
 *
 * @param history 0 for the real bars, else the number of a shuffle of them
 * @param featured whether it also makes what the report draws
 * @param stressed whether it is also scored on altered windows
 * @param listed whether its rows are kept; of an addition, only each date's loss is
 * @param key a hash of its configuration, data and code
 */
public record Cell(
    Contender contender,
    long seed,
    Fold fold,
    int history,
    boolean featured,
    boolean stressed,
    boolean listed,
    String key) {}
