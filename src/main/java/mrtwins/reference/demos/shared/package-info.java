/** Classes that both sides of a demonstration use unchanged. */
package mrtwins.reference.demos.shared;
