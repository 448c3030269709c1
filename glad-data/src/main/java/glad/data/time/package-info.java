/** Dates and times as people write them, read from a whole column. */
package glad.data.time;
