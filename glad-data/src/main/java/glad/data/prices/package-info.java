/** Turns a table into clean bars: values, timeline, adjustment, halts and impossible moves. */
package glad.data.prices;
