/** Finds and reads a study's files, and holds the bars or cases as they were read. */
package glad.eval.data;
