/** Fits one arm into a model, and keeps it in a file. */
package glad.eval.deploy;
