/** The report: one self-contained page, and the data of its charts. */
package glad.report.html;
