/** Publishes a run's documents, from its results alone. */
package glad.report;
