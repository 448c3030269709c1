/**
 * The {@code contrastive} encoder, which trains a backbone under a loss and keeps its best
 * checkpoint.
 */
package glad.contrastive.encode;
