/**
 * What a run found, as values. GLAD makes them, and a later release may add components, so read
 * them through their accessors and call no constructor.
 */
package glad.eval.result;
