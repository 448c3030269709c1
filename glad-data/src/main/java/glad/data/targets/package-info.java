/** The built-in targets: classes, numbers and prices that follow a decision. */
package glad.data.targets;
