/**
 * Fits and tunes the arms of one fold. A {@link glad.eval.fit.Learner} is one way to fit an arm,
 * and gives a {@link glad.eval.fit.Pipeline}; {@link glad.eval.fit.FoldFits} shares the work
 * between them. Nothing here knows what is being predicted.
 */
package glad.eval.fit;
