/** Searches every earlier window for those most like one. */
package glad.eval.similar;
