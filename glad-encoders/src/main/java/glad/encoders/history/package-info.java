/** Encoders of the reporting calendar: years of weekdays, features made of them, and the date. */
package glad.encoders.history;
