/** The command line: one class for each command, which parses, calls the library and prints. */
package glad.cli;
