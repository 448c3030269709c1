/** The locked run folder, and the finished cells inside it. */
package glad.eval.store;
