/** MiniRocket: fixed convolutions with biases drawn from the training windows. */
package glad.encoders.rocket;
