/** An encoder of classic candlestick patterns, and an example of a plugin. */
package glad.candles;
