/** Losses on embeddings, with and without outcomes. */
package glad.contrastive.loss;
