/** Convolutional networks that turn a batch of windows into features. */
package glad.encoders.backbone;
