package glad.eval.panel;

/**
 * A fold's dates, as times.
 *
 * @param trainFrom the earliest training decision allowed
 * @param testFrom the first test time; training outcomes are known strictly before it
 * @param testTo the end of the test period, exclusive
 */
public record Span(long trainFrom, long testFrom, long testTo) {}
