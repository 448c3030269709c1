/**
 * The study's answer. Every comparison is one held-out gain with one interval, from {@link
 * glad.eval.verdict.SignFlips}; {@link glad.eval.verdict.Judgement} applies the one rule to them
 * all, and {@link glad.eval.verdict.Wording} alone puts its findings into words.
 */
package glad.eval.verdict;
