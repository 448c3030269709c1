/** The forecasters that a network has to beat. */
package glad.forecast.baseline;
