/** Seeded markets for which the right answer is known. */
package glad.data.synth;
