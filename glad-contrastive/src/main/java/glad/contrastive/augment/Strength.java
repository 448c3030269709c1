package glad.contrastive.augment;

/** How much noise an augmentation adds, and to what share of the windows. */
record Strength(double sigma, double probability) {}
