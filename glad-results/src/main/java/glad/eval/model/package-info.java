/** A fitted arm, ready to deploy: what goes in and what comes out. */
package glad.eval.model;
