package glad.eval;

import glad.eval.result.RunResults;
import java.util.List;

/** What one shard of a study computed: how many cells, and which of them failed. */
public record ShardResult(int cells, List<RunResults.Failure> failures) {}
