/** Forecasters, which predict the coming prices from a window with no separate head. */
package glad.api.forecast;
