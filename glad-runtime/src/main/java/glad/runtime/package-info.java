/** The {@link glad.runtime.Catalog} of providers, which builds components from their JSON. */
package glad.runtime;
