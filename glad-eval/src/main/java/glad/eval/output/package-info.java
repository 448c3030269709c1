/** Turns a finished run into the files of its folder, and reads its results back. */
package glad.eval.output;
