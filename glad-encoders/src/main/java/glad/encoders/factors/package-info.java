/** The usual price and volume factors of stock selection, ranked within each date. */
package glad.encoders.factors;
