/** The documents that CI reads: a Markdown summary and JUnit XML. */
package glad.report.ci;
