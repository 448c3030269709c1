/**
 * What a fitted component tells its host: its state as plain data, and its description for reports.
 */
package glad.api.state;
