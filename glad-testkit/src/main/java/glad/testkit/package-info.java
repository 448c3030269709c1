/** The contract checks as JUnit tests: a plugin's test extends the class for its kind. */
package glad.testkit;
