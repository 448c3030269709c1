/** Binds JSON to records of settings. Help, the schema and messages come from the same records. */
package glad.runtime.config;
