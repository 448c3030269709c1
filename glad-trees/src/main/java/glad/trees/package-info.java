/**
 * The {@code boosted-trees} head. A {@link glad.trees.Grower} has XGBoost add trees, which become a
 * {@link glad.trees.Forest} of plain arrays. Only {@link glad.trees.Xgboost} touches native code,
 * so a saved model predicts wherever Java runs.
 */
package glad.trees;
