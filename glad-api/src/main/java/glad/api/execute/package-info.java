/** Executors, which run the tasks of a job on threads or on other machines. */
package glad.api.execute;
