/** Finds the header of a table and the meaning of each column. */
package glad.data.layout;
