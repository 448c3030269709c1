package glad.trees;

/** Every setting but the number of rounds; see {@link BoostedTrees.Config}. */
record Growth(int depth, double learningRate, int leafRows, double penalty) {}
