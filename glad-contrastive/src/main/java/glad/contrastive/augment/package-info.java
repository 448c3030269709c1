/** Augmentations: random changes to a training window that its embedding should ignore. */
package glad.contrastive.augment;
