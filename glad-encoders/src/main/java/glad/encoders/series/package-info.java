/** What the encoders share: blocks of windows, scaling, sampling and trailing statistics. */
package glad.encoders.series;
