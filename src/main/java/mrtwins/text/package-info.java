/**
 * Bytes to words. In: UTF-8 text and the rules that say what a word is. Out: each word, as a range
 * of bytes. No Hadoop.
 */
@NullMarked
package mrtwins.text;

import org.jspecify.annotations.NullMarked;
