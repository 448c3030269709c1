/** The classic volatility forecasts as encoders: HAR, EWMA and GARCH. */
package glad.encoders.volatility;
