/** How each kind of study labels and scores its rows, in a package below this one. */
package glad.eval.kind;
