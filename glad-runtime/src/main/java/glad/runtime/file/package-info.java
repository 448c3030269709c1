/**
 * The parts of file handling: checksums, the codec of states, typed JSON, and files that settings
 * name.
 */
package glad.runtime.file;
