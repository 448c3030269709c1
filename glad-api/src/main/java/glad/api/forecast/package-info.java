/** Forecasters, which predict the coming prices or values from a window with no separate head. */
package glad.api.forecast;
