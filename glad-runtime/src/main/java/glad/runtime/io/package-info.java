/** JSON, hashes and state files, for the modules of GLAD alone. */
package glad.runtime.io;
