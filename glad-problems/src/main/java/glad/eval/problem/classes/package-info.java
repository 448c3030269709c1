/** Studies whose outcome is one of a few classes: of market windows, or of labelled cases. */
package glad.eval.problem.classes;
