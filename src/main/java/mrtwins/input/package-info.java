/**
 * Files to text. In: the paths a user named. Out: splits, and each split's checked UTF-8 as lines
 * or blocks. Neither API.
 */
@NullMarked
package mrtwins.input;

import org.jspecify.annotations.NullMarked;
