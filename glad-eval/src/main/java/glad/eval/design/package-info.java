/** Checks a study, chooses its kind, fills in its defaults, and spends its budget on trials. */
package glad.eval.design;
