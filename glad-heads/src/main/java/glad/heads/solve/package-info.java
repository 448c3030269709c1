/** The quasi-Newton minimiser of the linear heads and of calibration. */
package glad.heads.solve;
