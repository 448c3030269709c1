/** Logistic regression, the linear SVM and ridge regression. */
package glad.heads.linear;
