/** The executor service on Apache Spark, and the class that {@code spark-submit} starts. */
@org.jspecify.annotations.NullMarked
package glad.spark;
