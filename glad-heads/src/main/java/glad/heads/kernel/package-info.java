/** The Gaussian-kernel SVM, solved by LibSVM on a precomputed kernel matrix. */
package glad.heads.kernel;
