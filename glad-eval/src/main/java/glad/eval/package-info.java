/**
 * The library's front door: {@link glad.eval.Glad} runs, audits and fits a {@link glad.eval.Study}.
 */
package glad.eval;
