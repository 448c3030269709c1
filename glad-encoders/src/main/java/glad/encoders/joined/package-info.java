/** The encoder that passes on the columns of a study's joined tables. */
package glad.encoders.joined;
