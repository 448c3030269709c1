/** What a fitted encoder learned: neighbours, projections and shapelets in their windows. */
package glad.eval.explain;
