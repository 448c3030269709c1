/** Named recipes of backbone, augmentations and loss. */
package glad.contrastive.preset;
