/**
 * Short pages without scripts, fit for a nightly mail: a scorecard, and the matches of a search.
 */
package glad.report.sheet;
