/**
 * Executors, which run the tasks of a job on threads or on other machines; idle cores for a fit.
 */
package glad.api.execute;
