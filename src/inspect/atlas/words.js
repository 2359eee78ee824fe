// Sorts and counts letters, and puts numbers and lists into English.

/** @param {Iterable<string>} letters */
export const sorted = (letters) => [...letters].sort().join("");

/**
 * @param {Iterable<string>} letters
 * @param {string} wanted
 */
export const countOf = (letters, wanted) => [...letters].filter((letter) => letter === wanted).length;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Such as "1, 2 and 3".
 * @param {(string | number)[]} items
 */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));
