/**
 * The keys of a study file, as records of settings: one component gives a key its binding, messages
 * and schema. A key whose default depends on the kind of study or on the data is nullable.
 */
package glad.eval.keys;
