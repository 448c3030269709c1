/** Studies that forecast prices, with their intervals and the risk of trading on them. */
package glad.eval.problem.forecast;
