/** Distances to stretches of training windows: selected shapelets, and random dilated ones. */
package glad.encoders.shapelet;
