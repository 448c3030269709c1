/** Scores a finished run, tests its differences for significance, and judges its gates. */
package glad.eval.judge;
