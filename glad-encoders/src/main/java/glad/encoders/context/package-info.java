/** The {@code context} encoder, as groups of named features that a fit picks to suit its data. */
package glad.encoders.context;
