/** Takes prices to the numbers that a forecaster sees, and its answers back to prices. */
package glad.forecast.scale;
