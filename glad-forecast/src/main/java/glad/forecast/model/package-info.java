/** The GLAD forecaster and its variants: the network, its training and its stored form. */
package glad.forecast.model;
