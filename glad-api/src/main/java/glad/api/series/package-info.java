/**
 * Prices and what components may see of them. Readers make {@link glad.api.series.Bars}, the host
 * measures them once as a {@link glad.api.series.Series}, and components get {@link
 * glad.api.series.Window}s, which cannot name a later bar, with their {@link
 * glad.api.series.Outcomes}.
 */
package glad.api.series;
