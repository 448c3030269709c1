/** Readers of price files and labelled cases, and what they report. */
package glad.api.read;
