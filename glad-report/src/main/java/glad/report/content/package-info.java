/** The words, numbers and tables that the documents share, as plain text. */
package glad.report.content;
