/** The encoder of a fitted model as an arm of another study, and the models that GLAD ships. */
package glad.eval.pretrained;
