/**
 * What all plugins share: a {@link glad.api.Provider} turns a record of {@link glad.api.Setting}s
 * into a component of some {@link glad.api.Kind}.
 */
package glad.api;
