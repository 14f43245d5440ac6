/**
 * The programs behind the migration reference, and their harness. In: ids and a scratch folder.
 * Out: one line for each id, saying what Hadoop did. They run in a JVM of their own, from a jar of
 * their own, and many are wrong on purpose.
 */
package mrtwins.reference.demos;
