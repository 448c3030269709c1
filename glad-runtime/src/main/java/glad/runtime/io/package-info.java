/** JSON, hashes, state files and the end of the process, for the modules of GLAD alone. */
package glad.runtime.io;
