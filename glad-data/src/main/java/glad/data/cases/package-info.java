/** Sets of labelled cases, in the formats of the UCR and UEA archives. */
package glad.data.cases;
