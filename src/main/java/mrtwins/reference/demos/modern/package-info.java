/** The modern side of each demonstration: the port that one would write without the reference. */
package mrtwins.reference.demos.modern;
