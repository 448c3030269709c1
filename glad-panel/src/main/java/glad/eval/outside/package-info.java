/**
 * Inputs that were computed elsewhere: tables that are joined to the bars, and predictions. Each is
 * read into {@link glad.eval.outside.Track}s on the bars' own clock.
 */
package glad.eval.outside;
