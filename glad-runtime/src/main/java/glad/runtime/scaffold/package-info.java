/** The project that {@code glad plugins new} writes. */
package glad.runtime.scaffold;
