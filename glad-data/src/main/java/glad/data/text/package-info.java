/** Cells, numbers and class names as people write them. */
package glad.data.text;
