package glad.eval.watch;

/**
 * By how much a model beats a simpler forecast. Model files store it as JSON.
 *
 * @param gain the mean over dates of the fall in loss
 * @param noise the standard error of that mean, times the root of the number of dates
 */
public record Edge(double gain, double noise) {}
