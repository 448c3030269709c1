/** Finds plugin jars and loads their providers, apart from each other. */
package glad.runtime.plugin;
