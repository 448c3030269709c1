/** Heads, which learn outcomes from embeddings, and the examples that they learn from. */
package glad.api.head;
