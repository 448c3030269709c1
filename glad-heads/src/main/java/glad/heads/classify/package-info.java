/**
 * What every classifier shares: numbering classes, class weights, and turning margins into
 * probabilities.
 */
package glad.heads.classify;
