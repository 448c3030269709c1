/**
 * Turns bars or cases into rows, and rows into purged folds. Whether rows are dated is decided
 * here: a {@link glad.eval.panel.Layout} cuts the folds, and a {@link glad.eval.panel.Panel}
 * answers for its rows. A {@link glad.eval.panel.Timeline} is a panel with dates.
 */
package glad.eval.panel;
