/** The Informer and Transformer backbones, and their layers. */
package glad.forecast.attention;
