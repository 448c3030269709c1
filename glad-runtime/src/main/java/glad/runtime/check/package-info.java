/** The contract of each kind of component, as named checks that run on any provider. */
package glad.runtime.check;
