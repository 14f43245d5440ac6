/**
 * What the rules need to know of legacy code: its tasks, its overridden methods, and where its
 * JobConfs and collectors flow.
 */
@NullMarked
package mrtwins.migrate.model;

import org.jspecify.annotations.NullMarked;
