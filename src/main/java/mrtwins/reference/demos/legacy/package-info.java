/** The legacy side of each demonstration, in a class named after its id. */
package mrtwins.reference.demos.legacy;
