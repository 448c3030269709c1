/** Standardised features and their products, which trials on the same rows share. */
package glad.heads.features;
