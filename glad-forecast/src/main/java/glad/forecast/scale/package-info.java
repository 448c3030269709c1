/** Takes prices and series to the numbers that a forecaster sees, and its answers back. */
package glad.forecast.scale;
