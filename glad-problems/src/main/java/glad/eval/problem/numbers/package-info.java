/** Studies whose outcome is one number, such as next week's volatility. */
package glad.eval.problem.numbers;
