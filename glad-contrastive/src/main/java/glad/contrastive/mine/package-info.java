/** Miners, which choose the windows that a loss contrasts. */
package glad.contrastive.mine;
